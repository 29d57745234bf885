//! What is said and shown of alpha-beta when every utility is known to lie within bounds.
//!
//! The listing calls the bounds L and U, and the probability of the outcomes still to come r.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::game::Player;
use crate::lang::{Lang, phrases};
use crate::search::Ties;
use crate::search::lessons::lesson::Names;
use crate::trace::Interval;
use crate::value::Value;

/// A sentence spells out a sum of up to this many outcomes, and gives the total of a longer one.
const MOST_TERMS_TOLD: usize = 4;

phrases! {
    start_bounded(low, high)
        = "Every utility lies between {low} and {high}, so α and β start there."
        | "Toute utilité est comprise entre {low} et {high}\u{a0}: α et β partent de ces valeurs.";
    so_it_lies_within(clause, node, interval)
        = "{clause}, so {node} lies in {interval}"
        | "{clause}, donc {node} est dans {interval}";
    window_from_chance(node)
        = "Outside this window, the sum {node} is sure to fall outside its own."
        | "Hors de cette fenêtre, la somme {node} sort à coup sûr de la sienne.";
    rest_at_best(skipped)
        = "That is the sum with every outcome left at its greatest, so {skipped}."
        | "C’est la somme si chaque issue restante vaut le maximum, donc {skipped}.";
    rest_at_worst(skipped)
        = "That is the sum with every outcome left at its least, so {skipped}."
        | "C’est la somme si chaque issue restante vaut le minimum, donc {skipped}.";
    no_gain_below(at_chance, node, alpha, skipped)
        = "Through {node}, the sum {at_chance} cannot rise above its α = {alpha}, so {skipped}."
        | "En passant par {node}, la somme {at_chance} ne peut pas dépasser son α = {alpha}, donc \
           {skipped}.";
    no_gain_above(at_chance, node, beta, skipped)
        = "Through {node}, the sum {at_chance} cannot fall below its β = {beta}, so {skipped}."
        | "En passant par {node}, la somme {at_chance} ne peut pas descendre sous son β = {beta}, \
           donc {skipped}.";
    sum_is_clamped(sum, value)
        = "Fail-hard clamps the sum, {sum}, to {value}."
        | "Hors de la fenêtre reçue, la somme {sum} est ramenée à {value}.";
    outcomes_skipped(count)
        = "{count} outcomes are skipped"
        | "{count} issues sont élaguées";
    outcome_skipped()
        = "1 outcome is skipped"
        | "1 issue est élaguée";
    hint_bounded_chance(node)
        = "Look at {node}: add each outcome times its probability. If it cuts, count the outcomes \
           left at one of the bounds."
        | "Regardez {node}\u{a0}: additionnez chaque issue multipliée par sa probabilité. En cas \
           de coupure, comptez les issues restantes à l’une des bornes.";
    note_bounds(low, high)
        = "L = {low}, U = {high}: the bounds"
        | "L = {low}, U = {high} : les bornes";
    note_rest()
        = "r: the probability left"
        | "r : la probabilité restante";
    do_start_within(low, high)
        = "Every utility lies between L = {low} and U = {high}, so the root starts with α = L and \
           β = U."
        | "Toute utilité est comprise entre L = {low} et U = {high}\u{a0}: la racine part de α = L \
           et β = U.";
    do_prune_chance(too_low, too_high)
        = "At a chance node, v is the weighted sum so far, and r the probability of the outcomes \
           left. After each outcome, the node prunes the rest and returns v + r×U if {too_low}, or \
           v + r×L if {too_high}."
        | "En un nœud de hasard, v est la somme pondérée obtenue jusque-là, et r la probabilité \
           des issues restantes. Après chaque issue, le nœud élague les autres et retourne \
           v + r×U si {too_low}, ou v + r×L si {too_high}.";
    do_outcome_window()
        = "An outcome of probability p is searched from (α − v − r×U)/p to (β − v − r×L)/p, kept \
           within [L, U], where r leaves that outcome out."
        | "Une issue de probabilité p est explorée entre (α − v − r×U)/p et (β − v − r×L)/p, \
           ramenés dans [L\u{a0}; U], sans compter cette issue dans r.";
}

/// The two ends of the bounds, as they are written. It is `None` for a search without bounds.
fn ends(search: &Classic) -> Option<[String; 2]> {
    let Interval { low, high } = search.conventions.bounds?.0;
    Some([search.lang.value(low), search.lang.value(high)])
}

pub(super) fn start(search: &Classic) -> Option<String> {
    let [low, high] = ends(search)?;
    Some(search.lang.start_bounded(low, high))
}

/// The listing's remarks on the letters that a chance node's function uses.
pub(super) fn footnotes(search: &Classic) -> Vec<String> {
    let Some([low, high]) = ends(search) else {
        return Vec::new();
    };
    vec![search.lang.note_bounds(low, high), search.lang.note_rest()]
}

/// The signs of a chance node's two tests: first against α, then against β.
fn signs(search: &Classic) -> [&'static str; 2] {
    match search.conventions.ties {
        Ties::Cut => ["≤", "≥"],
        Ties::Keep => ["<", ">"],
    }
}

/// A chance node's two cut tests: first against α, then against β.
pub(super) fn cut_tests(search: &Classic) -> [String; 2] {
    let [below, above] = signs(search);
    [format!("v + r×U {below} α"), format!("v + r×L {above} β")]
}

/// What an exam says of the bounds.
pub(super) fn rules(search: &Classic, has_chance: bool) -> Vec<String> {
    let lang = search.lang;
    let Some([low, high]) = ends(search) else {
        return Vec::new();
    };
    let mut rules = vec![lang.do_start_within(low, high)];
    if has_chance {
        let [too_low, too_high] = cut_tests(search);
        rules.push(lang.do_prune_chance(too_low, too_high));
        rules.push(lang.do_outcome_window());
    }
    rules
}

/// What a chance node can be worth once it has received `outcome`, or before it has received any.
pub(super) fn allowed(search: &Classic, outcome: Option<NodeIndex>) -> Option<Interval> {
    let bounds = search.conventions.bounds?.0;
    let weighing = outcome.and_then(|outcome| search.trace.weighing(outcome));
    Some(weighing.map_or(bounds, |weighing| weighing.allowed))
}

/// Adds to the clause on a received outcome what its chance node can now be worth.
pub(super) fn with_interval(
    search: &Classic,
    clause: String,
    outcome: NodeIndex,
    names: &mut dyn Names,
) -> String {
    let Classic { trace, lang, .. } = *search;
    let Some((weighing, chance)) = trace.weighing(outcome).zip(trace.parent(outcome)) else {
        return clause;
    };
    let allowed = weighing.allowed;
    if allowed.low == allowed.high {
        return clause;
    }
    lang.so_it_lies_within(clause, names.mention(chance), allowed.text(lang))
}

/// Says where a call's window comes from, if its chance node has made it narrower than the bounds.
pub(super) fn window_origin(
    search: &Classic,
    call: NodeIndex,
    names: &mut dyn Names,
) -> Option<String> {
    let trace = search.trace;
    trace.weighing(call)?;
    if trace.given_window(call) == trace.full_window() {
        return None;
    }
    let chance = names.mention(trace.parent(call)?);
    Some(search.lang.window_from_chance(chance.at()))
}

/// A term of a weighted sum, such as `1/3×10` or `1/2×(−4)`.
pub(super) fn term(lang: Lang, probability: &str, value: Value) -> String {
    let factor = lang.value(value);
    let has_sign = value < Value::ZERO || value == Value::INFINITY;
    if has_sign {
        format!("{probability}×({factor})")
    } else {
        format!("{probability}×{factor}")
    }
}

/// The sum of the outcomes that were searched, term by term if they are few.
fn searched_terms(search: &Classic, chance: NodeIndex, names: &mut dyn Names) -> Vec<String> {
    let Classic { trace, lang, .. } = *search;
    let outcomes = trace.children(chance);
    if outcomes.len() > MOST_TERMS_TOLD {
        return vec![lang.value(trace.final_locals(chance).v)];
    }
    let mut terms = Vec::new();
    for outcome in outcomes {
        let probability = names.probability(outcome);
        terms.push(term(lang, &probability, trace.label(outcome).value));
    }
    terms
}

/// The sum that stopped a chance call: v + r×U if it is too low, and v + r×L if it is too high.
fn reach(search: &Classic, chance: NodeIndex) -> Value {
    let trace = search.trace;
    let reach = trace.sum_reach(chance);
    if trace.cuts_like(chance) == Player::Min {
        reach.high
    } else {
        reach.low
    }
}

/// Says so if fail-hard made a chance call that stopped return something else than its sum.
pub(super) fn clamping(search: &Classic, chance: NodeIndex) -> Option<String> {
    let Classic { trace, lang, .. } = *search;
    let sum = reach(search, chance);
    let returned = trace.label(chance).value;
    (sum != returned).then(|| lang.sum_is_clamped(lang.value(sum), lang.value(returned)))
}

/// The test that stopped a chance call, with its sum, such as `1/2×2 + 1/2×10 = 6 ≤ α = 7`.
pub(super) fn inequality(search: &Classic, chance: NodeIndex, names: &mut dyn Names) -> String {
    let Classic { trace, lang, .. } = *search;
    let rest = trace.unsearched_probability(chance);
    let bounds = trace.bounds();
    let reach = lang.value(reach(search, chance));
    let window = trace.given_window(chance);
    let [below, above] = signs(search);

    let is_too_low = trace.cuts_like(chance) == Player::Min;
    let comparison = if is_too_low {
        format!("{reach} {below} α = {}", lang.value(window.alpha))
    } else {
        format!("{reach} {above} β = {}", lang.value(window.beta))
    };

    let mut terms = searched_terms(search, chance, names);
    if rest != Value::ZERO {
        let bound = if is_too_low { bounds.high } else { bounds.low };
        let is_in_fractions = terms.iter().any(|term| term.contains('/'));
        terms.push(term(
            lang,
            &probability_text(lang, rest, is_in_fractions),
            bound,
        ));
    }
    format!("{} = {comparison}", terms.join(" + "))
}

/// A probability that nobody wrote, spelt like those beside it.
fn probability_text(lang: Lang, probability: Value, is_fraction: bool) -> String {
    match probability.as_ratio() {
        Some((numerator, denominator)) if is_fraction && denominator > 1 => {
            format!("{numerator}/{denominator}")
        }
        _ => lang.value(probability),
    }
}

/// Why a chance call may skip this many outcomes.
pub(super) fn why_outcomes_are_skipped(search: &Classic, chance: NodeIndex, count: u32) -> String {
    let lang = search.lang;
    let skipped = if count == 1 {
        lang.outcome_skipped()
    } else {
        lang.outcomes_skipped(lang.count(count))
    };
    if search.trace.cuts_like(chance) == Player::Min {
        lang.rest_at_best(skipped)
    } else {
        lang.rest_at_worst(skipped)
    }
}

/// Why a player's call may skip moves, when a chance node above it set the end of its window.
pub(super) fn why_the_sum_is_settled(
    search: &Classic,
    call: NodeIndex,
    chance: NodeIndex,
    skipped: String,
    names: &mut dyn Names,
) -> String {
    let Classic { trace, lang, .. } = *search;
    let window = trace.given_window(chance);
    let node = names.mention(call);
    let at_chance = names.mention(chance).at();
    if trace.player(call) == Player::Min {
        lang.no_gain_below(at_chance, node, lang.value(window.alpha), skipped)
    } else {
        lang.no_gain_above(at_chance, node, lang.value(window.beta), skipped)
    }
}
