//! What is known to have no bearing on a tree.
//!
//! A reader passes over these in silence. Anything else that it does not understand goes to its
//! ledger, so a word that is missing here costs a needless warning, and never a wrong tree.

/// Words in lower case, with spaces between them.
pub(super) struct Words(&'static str);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        let mut listed = self.0.split_ascii_whitespace();
        listed.any(|listed| listed.eq_ignore_ascii_case(word))
    }

    /// Whether it has each of the words in a phrase such as `inner sep` or `bestMove`.
    pub fn has_all_of(&self, phrase: &str) -> bool {
        words_of(phrase).into_iter().all(|word| self.has(word))
    }
}

/// The runs of letters in a phrase. A capital after a small letter starts a new one.
pub(super) fn words_of(phrase: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for run in phrase.split(|c: char| !c.is_alphabetic()) {
        let mut start = 0;
        for (at, letter) in run.char_indices() {
            if letter.is_uppercase() && run[..at].ends_with(char::is_lowercase) {
                words.push(&run[start..at]);
                start = at;
            }
        }
        if !run.is_empty() {
            words.push(&run[start..]);
        }
    }
    words
}

/// Graphviz's attributes for colours, fonts, sizes, positions and links.
pub(super) const DOT_ATTRIBUTES: Words = Words(
    "color fillcolor fontcolor bgcolor pencolor colorscheme gradientangle penwidth fontname \
     fontsize fontnames fontpath labelfontcolor labelfontname labelfontsize labelangle \
     labeldistance labelfloat labeljust labelloc nojustify forcelabels decorate width height \
     fixedsize regular margin pad size ratio dpi resolution scale center page pagedir viewport \
     landscape rotate pos pin lp xlp head_lp tail_lp lwidth lheight bb rects vertices z rankdir \
     ranksep nodesep newrank clusterrank compound concentrate splines overlap sep esep layout mode \
     model start root pack packmode sortv normalize outputorder mclimit nslimit remincross \
     searchsize maxiter epsilon k mindist len minlen weight group arrowsize headport tailport \
     headclip tailclip samehead sametail lhead ltail samplepoints tooltip edgetooltip \
     labeltooltip headtooltip tailtooltip url href target id comment charset stylesheet layer \
     layers truecolor cluster imagescale imagepos _background _draw_ _ldraw_ _hdraw_ xdotversion",
);

/// The values of Graphviz's `style` that only change a line or a filling.
pub(super) const DOT_STYLES: Words = Words(
    "solid bold dashed dotted filled rounded striped wedged radial diagonals tapered setlinewidth",
);

/// Shapes that are only a frame for a text, in Graphviz, Mermaid or TikZ.
pub(super) const PLAIN_SHAPES: Words = Words(
    "none plain plaintext underline record mrecord text rounded stadium pill terminal event \
     coordinate",
);

/// The words of classes and styles that mark what a search did, or where a node stands.
pub(super) const STYLE_NAMES: Words = Words(
    "default node nodes style class root inner internal leaf leaves terminal value pruned prune \
     cut cutoff skipped visited best chosen selected optimal path active current highlight \
     highlighted feuille racine",
);

/// The tags of HTML that only choose a font, so that the digits on both sides make one number.
pub(super) const FONT_TAGS: Words = Words("b i u font em strong span code tt");

/// The same in LaTeX.
pub(super) const FONT_COMMANDS: Words = Words(
    "text textbf textit textrm textsf texttt textsc textsl textup textmd textnormal textstyle \
     displaystyle scriptstyle mathbf mathit mathrm mathsf mathtt mathbb mathcal mathnormal \
     mathstrut mathbin mathord bf it sc rm sf tt bfseries itshape scshape rmfamily sffamily \
     ttfamily boldmath boldsymbol bm emph tiny scriptsize footnotesize small normalsize large \
     huge strut underline fbox boxed mbox num ensuremath",
);

/// The words of the CSS properties that Mermaid's styles set.
pub(super) const CSS_PROPERTIES: Words = Words(
    "fill stroke color background border font text width height dasharray dashoffset linecap \
     linejoin opacity size weight family style align decoration shadow line radius rx ry padding \
     margin animation interpolate basis linear",
);

/// The keys of a Mermaid node's `@{…}` besides its shape and its label.
pub(super) const MERMAID_PROPERTIES: Words = Words("w h pos constraint");

/// The words of TikZ's and forest's options for colours, lines, fonts, sizes and positions.
pub(super) const TIKZ_OPTIONS: Words = Words(
    "draw fill color text font opacity shade shading ball top bottom middle pattern drop shadow \
     black white gray grey lightgray darkgray red green blue cyan magenta yellow orange purple \
     violet brown pink teal olive lime line width thin thick semithick very ultra solid dashed \
     dotted densely loosely dash double rounded sharp corners cap join shorten latex stealth \
     arrows inner outer sep xsep ysep minimum size height depth scale xscale yscale transform \
     shape border uses incircle aspect isosceles triangle trapezium apex angle stretches body \
     align centered center base math content anchor anchors parent child l s x y xshift yshift \
     shift tier calign primary secondary fit grow growth direction level sibling distance \
     baseline name alias above below left right auto swap midway near start end at pos sloped \
     edge edges path from forked fork sn nice empty nodes ignore overlay remember picture use as \
     bounding box execute begin node",
);

/// qtree's commands after a `!` that only move things.
pub(super) const QTREE_COMMANDS: Words = Words("qsetw qbalance qframesubtree faketreewidth");

/// The fields of a CS188 test that only its autograder or its reader needs.
pub(super) const TEST_FIELDS: Words = Words("class diagram");

/// A function with one of these words in its name may be the search's own code.
const SEARCHES: Words = Words(
    "max min maxi mini minimax minmax maximin alphabeta alpha negamax negascout expectimax \
     expectiminimax mcts search solve solver evaluate maximize minimize maximise minimise \
     attractor attractors attracteur attracteurs kernel noyau grundy strategy strategie",
);

/// The other words that such a name may have. `setup_search` is not the search.
const SEARCH_QUALIFIERS: Words = Words(
    "a b ab beta prune pruning pruned elagage cutoff value values val valeur score decision best \
     move coup play player turn agent node root tree game level depth limited limit iterative \
     deepening fail soft hard rec recursive helper impl inner trace verbose memo get do run my \
     with without and avec sans et",
);

/// A function whose name starts with one of these words only reads what it is given.
const READINGS: Words = Words(
    "print println printf pprint log info debug write show display draw plot render visualize \
     visualise describe dump dumps format repr str string stringify json to as is has get find \
     count len length size depth height max min sum best value values valeur decision utility \
     eval compare equals check test assert expect run play main time timeit bench benchmark \
     traverse walk visit bfs dfs index includes contains keys items entries at front back first \
     last begin end data empty shape successors predecessors neighbors children nodes edges \
     leaves for some every reduce join type isinstance free save export affiche afficher \
     abs int float bool number round floor ceil sqrt exp pow mean average any all next range \
     frozenset hash id hasattr getattr callable choice sample deep",
);

/// Functions that give a new collection of the same items.
pub(super) const COPIES: Words = Words(
    "copy clone list tuple dict sorted reversed enumerate zip iter deque slice concat map filter \
     flat flatten stream tolist array set",
);

/// Functions whose result shares nothing with what they are given.
pub(super) const NEW_VALUES: Words =
    Words("deepcopy structuredClone stringify dumps str repr len sum isinstance");

/// Methods that keep what they are given, and do not change it.
pub(super) const KEEPERS: Words = Words("append add push push_back put offer");

/// A variable or an attribute with one of these words holds a search's results, or a drawing.
const WORKINGS: Words = Words(
    "alpha beta visited explored pruned cutoffs best expected result results answer solution \
     path trace log memo cache parent depth level x y pos position positions coords coordinates \
     layout color colors colour colours labels",
);

/// A function whose name has only these words gives the same tree in another form.
const CONVERSIONS: Words = Words(
    "build make create construct convert parse load from to tree node game list dict nested tk \
     construire creer arbre",
);

pub(super) fn converts(function: &str) -> bool {
    CONVERSIONS.has_all_of(function)
}

pub(super) fn is_search(function: &str) -> bool {
    let words = words_of(function);
    // These two pick one of the items that they are given.
    let is_built_in = Words("max min").has(function);
    let is_known = |word: &&str| SEARCHES.has(word) || SEARCH_QUALIFIERS.has(word);
    !is_built_in && words.iter().any(|word| SEARCHES.has(word)) && words.iter().all(is_known)
}

/// Whether a function's name shows that it leaves what it is given as it is.
pub(super) fn only_reads(function: &str) -> bool {
    let first_word = words_of(function).first().copied().unwrap_or_default();
    READINGS.has(first_word)
        || COPIES.has(function)
        || NEW_VALUES.has(function)
        || is_search(function)
}

pub(super) fn is_working(name: &str) -> bool {
    words_of(name).iter().any(|word| WORKINGS.has(word))
}
