/** Something a figure assumed, or a reason to distrust it. The CLI and the app both render these. */
export interface Note {
  /** Stable, for programs: `assumed-tapped`, `empty-query`. */
  readonly code: string;
  readonly level: "assumption" | "warning";
  readonly text: string;
  /** Cards, queries or readings that the text introduces. */
  readonly items?: readonly string[];
  /** Names of the criteria and expectations it touches. Absent when it touches them all. */
  readonly questions?: readonly string[];
}
