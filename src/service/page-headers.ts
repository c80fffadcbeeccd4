const POLICY = [
  // CodeMirror and React Aria add style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** OpenCV builds its bindings from text. A worker has its own script's policy, so the page is allowed nothing more. */
const SCAN_WORKER = /^\/assets\/scan-worker-[\w-]+\.js$/;

/** Sent with the renderer's file at this path, by both hosts. */
export function pageHeaders(path = "/"): Readonly<Record<string, string>> {
  const scripts = SCAN_WORKER.test(path) ? "script-src 'self' 'unsafe-eval'" : "script-src 'self'";
  return {
    "Content-Security-Policy": ["default-src 'none'", scripts, ...POLICY].join("; "),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
}
