// The manual's links, its table of contents, and the pages that messages in the code send users to.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../support/programs";

const read = (file: string): string => readFileSync(path.join(repository, file), "utf8");
const exists = (file: string): boolean => existsSync(path.join(repository, file));

function filesIn(folder: string, suffix: RegExp): string[] {
  const names = readdirSync(path.join(repository, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => suffix.test(name)).map((name) => path.join(folder, name));
}

const withoutCodeBlocks = (markdown: string): string => markdown.replace(/^ *```[^]*?^ *```$/gm, "");

/** The targets of the links and pictures that stay within the repository. */
function linksIn(markdown: string): string[] {
  const prose = withoutCodeBlocks(markdown).replace(/`[^`]*`/g, "code");
  return [...prose.matchAll(/\]\(([^\s)]+)/g)].map(([, target]) => target).filter((target) => !/^\w+:/.test(target));
}

/** The anchors that GitHub and VS Code give to the headings. A heading that is repeated gets a number. */
function anchorsIn(markdown: string): string[] {
  const slugs = [...withoutCodeBlocks(markdown).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${String(earlier)}`;
  });
}

function resolve(page: string, link: string): { file: string; anchor: string | undefined } {
  const [target, ...anchor] = decodeURI(link).split("#");
  return { file: target === "" ? page : path.join(path.dirname(page), target), anchor: anchor.at(0) };
}

function leadsSomewhere(page: string, link: string): boolean {
  const { file, anchor } = resolve(page, link);
  return exists(file) && (anchor === undefined || anchorsIn(read(file)).includes(anchor));
}

describe("the manual", () => {
  const contents = "docs/README.md";
  const pages = filesIn("docs", /\.md$/);

  it("is checked by a reader that finds links, pictures and headings, and skips code", () => {
    const page = [
      "# The `-g` option, again",
      "[A link over",
      "two lines](a.md#b), ![a picture](c.png), [a site](https://example.org) and `f[i](x)`.",
      "```sh",
      "# A comment with [brackets](d.md)",
      "```",
      "## Limits",
      "## Limits",
    ].join("\n");
    assert.deepEqual(linksIn(page), ["a.md#b", "c.png"]);
    assert.deepEqual(anchorsIn(page), ["the--g-option-again", "limits", "limits-1"]);
    assert.ok(!leadsSomewhere(contents, "no-such-page.md"));
    assert.ok(!leadsSomewhere(contents, "#no-such-heading"));
  });

  it("has no link, picture or anchor that leads nowhere", () => {
    const broken = ["README.md", "CHANGELOG.md", ...pages].flatMap((page) =>
      linksIn(read(page))
        .filter((link) => !leadsSomewhere(page, link))
        .map((link) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  it("lists every page in its table of contents", () => {
    const listed = new Set([contents, ...linksIn(read(contents)).map((link) => resolve(contents, link).file)]);
    const unlisted = pages.filter((page) => !listed.has(page));
    assert.deepEqual(unlisted, []);
  });

  it("names only source files and folders that exist", () => {
    const paths = pages.flatMap(
      (page) => read(page).match(/(?<=`)(?:native|server|extension|scripts|test|cmake)\/[\w./-]+(?=`)/g) ?? [],
    );
    assert.notEqual(paths.length, 0);
    assert.deepEqual(
      paths.filter((file) => !exists(file)),
      [],
    );
  });

  it("has every page that the code names", () => {
    const sources = ["server", "extension", "native"].flatMap((folder) => filesIn(folder, /\.(ts|[ch](pp)?|py|f90)$/));
    const mentions = sources.flatMap((source) =>
      [...read(source).matchAll(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g)].map(([link]) => ({ source, link })),
    );
    assert.notEqual(mentions.length, 0);
    const broken = mentions.filter(({ link }) => !leadsSomewhere("README.md", link));
    assert.deepEqual(broken, []);
  });
});
