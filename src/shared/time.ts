/** Fixed for good: the corner rule, and so the meaning of every link, depends on the length of a step. */
export const STEPS_PER_SECOND = 60;
