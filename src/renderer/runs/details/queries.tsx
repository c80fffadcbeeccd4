import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { OddsReport } from "../../../core/odds/report.ts";
import { Badge } from "../../components/badge.tsx";
import { Panel } from "../../components/page.tsx";
import { Table } from "../../components/table.tsx";

export function Queries({ report: { queries, zones } }: { readonly report: OddsReport }): ReactNode {
  const warning = (text: string): ReactNode => (
    <Badge tone="warn" icon={TriangleAlert}>
      {text}
    </Badge>
  );
  return (
    <>
      <Panel flush>
        <Table label="Queries">
          <thead>
            <tr>
              <th>Query</th>
              <th data-number>Cards matched</th>
            </tr>
          </thead>
          <tbody>
            {queries.map(({ query, cards }) => (
              <tr key={query}>
                <th scope="row">
                  <code>{query}</code>
                </th>
                <td data-number>{cards > 0 ? cards : warning("None")}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Panel>
      {zones.length > 0 && (
        <Panel flush>
          <Table label="Zones">
            <thead>
              <tr>
                <th>Zone</th>
                <th>First asked about by</th>
                <th data-number>A card can get there</th>
              </tr>
            </thead>
            <tbody>
              {zones.map(({ zone, reachable, asked_by }) => (
                <tr key={zone}>
                  <th scope="row">{zone}</th>
                  <td>{asked_by}</td>
                  <td data-number>{reachable ? "Yes" : warning("No")}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Panel>
      )}
    </>
  );
}
