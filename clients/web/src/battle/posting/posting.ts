import type { Review } from "@gen/v1/archive_pb";
import type { View } from "@gen/v1/play_pb";
import type { GameSummary } from "@gen/v1/summary_pb";
import { type ComponentType, createContext } from "preact";
import type { Box } from "@/table/geometry";

/** A replay, stopped at the step that is to be pictured. */
export interface PicturesProps {
  review: Review;
  /** As it is now, which may be since the review was read. */
  game: GameSummary;
  /** An index into the review's steps, and the table as that step left it. */
  index: number;
  view: View;
  /** The part of the table that the replay shows. It may run over the edges. */
  inSight: Box;
  onClose(): void;
}

export interface MarkdownProps {
  game: GameSummary;
  /** The report, as it is on the page. */
  article: Element;
  onClose(): void;
}

/** What features/posting gives the other features. */
export interface Posting {
  PicturesDialog: ComponentType<PicturesProps>;
  MarkdownDialog: ComponentType<MarkdownProps>;
  /** Draws and sends a battle's cover, if the server wants one from this user. */
  renewCover(gameId: string): Promise<void>;
}

/** Its code is passed down from app/, which fetches it on first use. */
export const PostingContext = createContext<() => Promise<Posting>>(() =>
  Promise.reject(new Error("This page cannot draw pictures.")),
);
