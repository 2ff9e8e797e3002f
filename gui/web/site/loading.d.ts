/** What the page's own script, watch.js, does for the one that loads the app. */
interface Loading {
  advance(bytes: number): void;
  fail(
    cause: "fromFile" | "wrongType" | "missing" | "dropped" | "tooOld" | "noWebGl" | "notStarted" | "crashed",
    detail?: string,
  ): void;
  finish(): void;
}

interface Window {
  loading: Loading;
}
