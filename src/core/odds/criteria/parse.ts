import { parseDocument } from "../../toml/document.ts";
import { type Criteria, criteriaSchema } from "./schema.ts";

export function parseCriteria(text: string, file: string): Criteria {
  return parseDocument(text, file, criteriaSchema);
}
