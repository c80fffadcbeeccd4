const SCAN_SCREEN = /^foretell:\/\/app\/(\?[^#]*)?#\/scan$/;

/** Any page may copy text, and the Scan screen may have the camera, without the microphone. Nothing else is granted. */
export function isGranted(permission: string, address = "", media: readonly string[] = []): boolean {
  if (permission === "clipboard-sanitized-write") return true;
  return permission === "media" && media.join() === "video" && SCAN_SCREEN.test(address);
}
