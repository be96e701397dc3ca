// Part of `make lint`: fails if web/ uses something of a browser's that the oldest supported ones lack.
// The compiler says what each name is, and MDN's data says since when. A newer name passes inside a `try` with a `catch`,
// or once its file has asked for it with `typeof`, `?.` or an `if`.
import { createRequire } from "node:module";
import ts from "typescript";
import { TARGET } from "../../web/build/outputs.ts";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOORS = TARGET.map((target) => /^([a-z]+)(.*)/.exec(target).slice(1)).filter(([name]) => name !== "node");

const isAtMost = (version, floor) => version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

/** The floors that are older than a feature. */
function lacking(feature) {
  const has = ([browser, floor]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: since, flags, prefix, alternative_name: alias }) =>
          since && !flags && !prefix && !alias && isAtMost(since, floor),
      );
  return feature?.__compat ? FLOORS.filter((floor) => !has(floor)).map((floor) => floor.join(" ")) : [];
}

const member = (owner, name) =>
  owner?.[`${name}_static`] ?? (Object.hasOwn(owner ?? {}, name) ? owner[name] : undefined);

/** MDN's entry for a name that the compiler's own library declares. */
function featureOf(node, checker) {
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration || !/[\\/]lib\.[\w.]+\.d\.ts$/.test(declaration.getSourceFile().fileName)) return undefined;
  const { text } = node;
  const builtins = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
  const { parent } = declaration;
  if (!ts.isInterfaceDeclaration(parent) && !ts.isTypeLiteralNode(parent)) return builtins[text] ?? api.Window[text];
  // MDN lists a mixin's members under the interfaces that take it in.
  const typesOf = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(typesOf)];
  const receiver = node.parent.expression && checker.getTypeAtLocation(node.parent.expression).getNonNullableType();
  const owners = [(parent.name ?? parent.parent.name)?.text, ...(receiver ? typesOf(receiver) : [])];
  return owners.map((owner) => member(builtins[owner?.replace(/^Readonly|Constructor$/, "")], text)).find(Boolean);
}

const isInTry = (node) =>
  ts.findAncestor(node, (block) => block.parent?.tryBlock === block && block.parent.catchClause);

const isCondition = ({ parent, pos }) =>
  ts.isIfStatement(parent) ||
  (parent.operatorToken?.kind === ts.SyntaxKind.AmpersandAmpersandToken && parent.pos === pos);

/** A property that is missing is just unequal. */
const isCompared = ({ parent }) =>
  ts.isPropertyAccessExpression(parent) && parent.parent.operatorToken?.kind === ts.SyntaxKind.EqualsEqualsEqualsToken;

function asksFirst(node) {
  const use = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent : node;
  return (
    ts.isTypeOfExpression(use.parent) ||
    isCondition(use) ||
    (use.parent.expression === use && Boolean(use.parent.questionDotToken))
  );
}

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, { ...options, types: [] });
const checker = program.getTypeChecker();

function check(source) {
  const askedFor = new Set();
  const guards = new Set();
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || askedFor.has(node.text)) return;
    const browsers = lacking(featureOf(node, checker));
    if (!browsers.length) return;
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    if (asksFirst(node)) {
      askedFor.add(node.text);
      guards.add(ts.findAncestor(node, ts.isIfStatement)?.thenStatement);
    } else if (!isInTry(node) && !isCompared(node) && !ts.findAncestor(node, (block) => guards.has(block))) {
      console.error(`${source.fileName}:${line + 1}: ${node.text} is not in ${browsers.join(", ")}`);
      process.exitCode = 1;
    }
  }
  visit(source);
}

for (const name of fileNames)
  if (!/^web\/(build|cli|generated|extension)\//.test(name)) check(program.getSourceFile(name));
