import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { packageFile } from "../../src/io/paths.js";
import type { Edit, MutatedLibrary } from "./library.js";

const INSTALLED = packageFile("node_modules/ml-pca");
const FILE = join(INSTALLED, "lib/pca.js");

// prettier-ignore
const SWAPS: Record<string, string> = {
  "+": "-", "-": "+", "*": "/", "/": "*", "+=": "-=", "<": "<=", "===": "!==", "!==": "===", "||": "&&",
};

/** Each node that the operators change within this one, with the source to put in its place. */
function replacements(node: ts.Node): [ts.Node, string][] {
  const text = node.getText();
  if (ts.isBinaryExpression(node)) {
    const swapped = SWAPS[node.operatorToken.getText()];
    return swapped ? [[node.operatorToken, swapped]] : [];
  }
  if (ts.isNumericLiteral(node)) return [[node, String(Number(text) + 1)]];
  if (text === "true" || text === "false") return [[node, String(text === "false")]];
  if (ts.isIfStatement(node)) return [[node.expression, `!(${node.expression.getText()})`]];
  return ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)
    ? [[node, ";"]]
    : [];
}

function editsIn(node: ts.Node): Edit[] {
  const edits = replacements(node).map(([place, replacement]) => ({
    file: FILE,
    start: place.getStart(),
    end: place.end,
    replacement,
  }));
  node.forEachChild((child) => void edits.push(...editsIn(child)));
  return edits;
}

export const mlPca: MutatedLibrary = {
  name: "ml-pca",
  subjects: ["ml-pca", "ml-pca:covariance", "ml-pca:nipals"],
  async edits() {
    const source = ts.createSourceFile(
      FILE,
      readFileSync(FILE, "utf8"),
      ts.ScriptTarget.Latest,
      true,
    );
    return source.statements.filter(ts.isClassDeclaration).flatMap(editsIn);
  },
  plant(folder, changed) {
    cpSync(INSTALLED, join(folder, "node_modules/ml-pca"), { recursive: true, dereference: true });
    symlinkSync(packageFile("node_modules/ml-matrix"), join(folder, "node_modules/ml-matrix"));
    if (changed) writeFileSync(join(folder, "node_modules/ml-pca/lib/pca.js"), changed.source);
    return { cwd: folder };
  },
  probe: [process.execPath, packageFile("scripts/mutants/ml-pca-probe.js")],
};
