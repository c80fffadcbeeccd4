import { useEffect, useState } from "react";
import type { Option } from "../components/select.tsx";

export interface Trouble {
  readonly title: string;
  readonly advice: string;
}

export type Camera =
  | { readonly state: "off" | "asking" }
  | { readonly state: "failed"; readonly trouble: Trouble }
  | { readonly state: "on"; readonly stream: MediaStream; readonly id: string; readonly all: readonly Option[] };

const MISSING: Trouble = { title: "No camera was found", advice: "Plug one in and try again, or add photos instead." };
const UNPLUGGED: Trouble = { title: "The camera stopped", advice: "It was unplugged, or another program took it." };
const BUSY: Trouble = { title: "The camera would not start", advice: "Close any other program that is using it." };
const TROUBLES: Readonly<Record<string, Trouble>> = {
  NotAllowedError: {
    title: "Foretell is not allowed to use the camera",
    advice: "Allow it in your browser's or your system's privacy settings, or add photos instead.",
  },
  NotFoundError: MISSING,
  OverconstrainedError: MISSING,
};

/** Holds a camera for as long as `wanted` is the same object. One with no `id` is for the system's first choice. */
export function useCamera(wanted: { readonly id?: string } | undefined): Camera {
  const [camera, setCamera] = useState<Camera>({ state: "off" });
  useEffect(() => {
    setCamera({ state: wanted ? "asking" : "off" });
    if (!wanted) return;
    let isWanted = true;
    const show = (next: Camera): void => void (isWanted && setCamera(next));
    // The small print that tells a printing needs every pixel.
    const video = { deviceId: wanted.id && { exact: wanted.id }, width: 1920, height: 1080 };
    const opening = navigator.mediaDevices.getUserMedia({ video });
    opening
      .then(async (stream) => {
        const [track] = stream.getVideoTracks();
        track.onended = () => show({ state: "failed", trouble: UNPLUGGED });
        const all = (await navigator.mediaDevices.enumerateDevices())
          .filter(({ kind }) => kind === "videoinput")
          .map(({ deviceId, label }, at) => ({ id: deviceId, label: label || `Camera ${at + 1}` }));
        show({ state: "on", stream, id: track.getSettings().deviceId ?? "", all });
      })
      .catch((error: Error) => show({ state: "failed", trouble: TROUBLES[error.name] ?? BUSY }));
    return () => {
      isWanted = false;
      // The user may answer the browser's question after leaving.
      opening.then(
        (stream) => stream.getVideoTracks()[0].stop(),
        () => {},
      );
    };
  }, [wanted]);
  return camera;
}
