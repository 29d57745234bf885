// A student's answers are kept for the tab, so that they outlast a reload but stay out of a shared link.

/** @returns {Answers} */
export function noAnswers() {
  return { values: {}, alphas: {}, betas: {}, cuts: [], choice: null };
}

/**
 * @param {string} subject The search that they are about.
 * @returns {Answers}
 */
export function recallAnswers(subject) {
  try {
    return JSON.parse(sessionStorage.getItem(subject) ?? "null") ?? noAnswers();
  } catch {
    return noAnswers();
  }
}

/**
 * @param {string} subject
 * @param {Answers} answers
 */
export function storeAnswers(subject, answers) {
  try {
    sessionStorage.setItem(subject, JSON.stringify(answers));
  } catch {
    // A sandboxed frame has no storage. The answers then last until the page is left.
  }
}
