// @vitest-environment jsdom
import { render } from "@testing-library/preact";
import { marked } from "marked";
import type { JSX } from "preact";
import { expect, test } from "vitest";
import { markdownOf } from "./markdown";
import { plainCopyOf } from "./plain-copy";

function written(page: JSX.Element, linked = true): string {
  const { container } = render(page);
  return markdownOf(plainCopyOf(container, { linked, fileFor: () => "map.jpg" }));
}

function readBack(markdown: string): HTMLElement {
  return new DOMParser().parseFromString(marked(markdown, { async: false }), "text/html").body;
}

test.each([
  "<script>alert(1)</script>",
  "![x](y) [a]: b",
  "*a* _b_ `c` ~~d~~ \\*",
  "# heading #",
  "- item",
  "+ item",
  "1. first",
  "2) second",
  "> quoted",
  "===",
  "---",
  "a | b",
  "&amp; &#35; $x$",
  "    indented",
  "{{ site }} {% raw %}",
])("%s stays text in a heading, a later line, a cell and a picture's name", (text) => {
  const markdown = written(
    <>
      <h1>{text}</h1>
      <p style={{ whiteSpace: "pre-line" }}>{`Above\n${text}`}</p>
      <table>
        <tbody>
          <tr>
            <td>{text}</td>
          </tr>
        </tbody>
      </table>
      <img src="a.jpg" alt={text} />
    </>,
  );
  const body = readBack(markdown);
  const tags = [...body.querySelectorAll("*")].map(({ localName }) => localName).join(" ");
  expect(tags).toBe("h1 p br table thead tr th tbody tr td p img");
  const texts = ["h1", "p", "td"].map((tag) => body.querySelector(tag)?.textContent);
  expect(texts).toEqual([text.trim(), `Above${text.trim()}`, text.trim()]);
  expect(markdown).not.toMatch(/\{[{%]/);
});

test("headings that span rows and columns become one row", () => {
  const table = (
    <table>
      <thead>
        <tr>
          <th rowSpan={2}>Option</th>
          <th colSpan={2}>British</th>
        </tr>
        <tr>
          <th>Tried</th>
          <th>Passed</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th>Fire</th>
          <td>3</td>
          <td>2</td>
        </tr>
      </tbody>
    </table>
  );
  expect(written(table)).toBe(
    "| Option | British, Tried | British, Passed |\n| --- | --- | --- |\n| Fire | 3 | 2 |\n",
  );
});

test("controls are left out, and links are kept only if they are wanted", () => {
  const page = (
    <p>
      Charge!
      <a href="https://club.example/games/a" style={{ display: "inline" }}>
        Turn 1
      </a>{" "}
      <button type="button">Edit</button>
    </p>
  );
  expect(written(page)).toBe("Charge\\![Turn 1](https://club.example/games/a)\n");
  expect(written(page, false)).toBe("Charge!Turn 1\n");
});
