// A post in each host's markup. Whatever a title or a label holds, it stays text.
import { escapeHtml } from "../../../post/writing";
import type { ArticlePart, Illustration } from "./article";

type Markup = {
  escape(text: string): string;
  heading(text: string): string;
  text(text: string): string;
  list(items: string[]): string;
  link(text: string, href: string): string;
  /** `folder` is where the author has put the pictures, or "" if that isn't known. */
  picture(picture: Illustration, folder: string): string;
  /** `summary` is not yet escaped, since some markups write it as HTML. */
  fold(summary: string, inside: string): string;
  /** It has no way to hide anything, so a solution is left out. */
  hidesNothing?: true;
};

/** Only tags that the strictest sanitisers keep, and bold, which can be lost. */
const html: Markup = {
  escape: escapeHtml,
  heading: (text) => `<p><strong>${text}</strong></p>`,
  text: (text) => `<p>${text}</p>`,
  list: (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`,
  link: (text, href) => `<p><a href="${escapeHtml(href)}">${text}</a></p>`,
  picture: ({ file, alt }, folder) =>
    `<p><img src="${escapeHtml(folder + file)}" alt="${escapeHtml(alt)}" width="576" style="max-width:100%"></p>`,
  fold: (summary, inside) => `<details><summary>${escapeHtml(summary)}</summary>\n\n${inside}\n\n</details>`,
};

/** For pasting into an editor that takes no HTML. It can't fold, and a file's name holds each picture's place. */
const rich: Markup = {
  ...html,
  picture: ({ file }) => `<p>[${file}]</p>`,
  fold: (summary, inside) => `<p>${escapeHtml(summary)}</p>${inside.startsWith("<ul>") ? "" : inside}`,
};

const escapeMarkdown = (text: string) =>
  text.replace(/[\\`*_[\]<>#!|~^&]|^[-+=]/g, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
/** A bracket would end the address early, in Markdown and in BBCode. */
const inBrackets = (address: string) =>
  address.replace(/[()[\]]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`);

const markdown: Markup = {
  escape: escapeMarkdown,
  heading: (text) => `### ${text}`,
  text: (text) => text,
  list: (items) => items.map((item) => `- ${item}`).join("\n"),
  link: (text, href) => `[${text}](${inBrackets(href)})`,
  picture: ({ file, alt }, folder) => `![${escapeMarkdown(alt)}](${inBrackets(folder + file)})`,
  fold: html.fold,
};

/** It has no pictures among text, and a spoiler can't hold more than a paragraph. */
const reddit: Markup = {
  ...markdown,
  picture: ({ grid }) => `&#x200B;\n\n${grid.replace(/^(?=.)/gm, "    ")}`,
  fold: (summary, inside) =>
    `${escapeMarkdown(summary)} >!${inside
      .replace(/^(- | {4}|&#x200B;)/gm, "")
      .trim()
      .replace(/\n+/g, " · ")}!<`,
};

/** BBCode has no escapes, but a tag with an unseen space in it is no tag. */
const escapeBbcode = (text: string) => text.replace(/\[/g, "[\u200b");
const code = (text: string) => `[code]\n${text.replace(/\[(?=\s*\/?\s*code)/gi, "(")}\n[/code]`;
const image = ({ file }: Illustration, folder: string) => `[img]${inBrackets(folder + file)}[/img]`;

const bbcode: Markup = {
  escape: escapeBbcode,
  heading: (text) => `[b]${text}[/b]`,
  text: (text) => text,
  list: (items) => `[list]\n${items.map((item) => `[*]${item}`).join("\n")}\n[/list]`,
  link: (text, href) => `[url=${inBrackets(href)}]${text}[/url]`,
  picture: image,
  // `[spoiler]` is a tag only where an administrator has added it.
  fold: (summary, inside) => `[quote]\n${escapeBbcode(summary)}\n${inside}\n[/quote]`,
  hidesNothing: true,
};

/** A forum's readers paste grids into their own solvers, and a grid needs no upload. */
const forum: Markup = {
  ...bbcode,
  picture: (picture, folder) => (folder ? `${image(picture, folder)}\n` : "") + code(picture.grid),
};

const MARKUPS = { html, rich, markdown, reddit, bbcode, forum };

export type MarkupName = keyof typeof MARKUPS;

export function writeArticle(passages: ArticlePart[], name: MarkupName, folder = ""): string {
  const markup = MARKUPS[name];
  const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
  const safe = (text: string) => markup.escape(oneLine(text));
  function write(passage: ArticlePart): string {
    if ("heading" in passage) return markup.heading(safe(passage.heading));
    if ("text" in passage) return markup.text(safe(passage.text));
    if ("list" in passage) return markup.list(passage.list.map(safe));
    if ("link" in passage) return markup.link(safe(passage.link), passage.href);
    if ("picture" in passage) return markup.picture({ ...passage.picture, alt: oneLine(passage.picture.alt) }, folder);
    return markup.fold(passage.fold, writeArticle(passage.passages, name, folder));
  }
  return passages
    .filter((passage) => !(markup.hidesNothing && "isSolution" in passage))
    .map(write)
    .join("\n\n");
}
