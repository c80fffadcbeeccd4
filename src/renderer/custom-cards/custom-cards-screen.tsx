import type { ReactNode } from "react";
import { useParams } from "wouter";
import { CardEditor } from "./card-editor.tsx";
import { Gallery } from "./gallery.tsx";

export function CustomCardsScreen(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  return id === undefined ? <Gallery /> : <CardEditor key={id} id={id} />;
}
