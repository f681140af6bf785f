import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { Link } from "wouter-preact";
import "./archive.css";

export function BackToArchive(): JSX.Element {
  return (
    <Link href="/archive" class="back-to-archive">
      <ChevronLeft size={18} aria-hidden />
      The archive
    </Link>
  );
}
