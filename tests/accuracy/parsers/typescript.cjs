// @ts-check
// The reference parser for TypeScript and JavaScript, built on tsc. ../outline describes the output format.
const fs = require('node:fs');
const ts = require('typescript');

/** @param {ts.Statement} node */
function isIdle(node) {
  return ts.isFunctionDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node) ||
    ts.isEmptyStatement(node) || (ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression)) ||
    (ts.isVariableStatement(node) && node.declarationList.declarations.every((one) => !one.initializer));
}

/**
 * Of `a => b => c`, only the last arrow has a statement. Inside a function, an arrow of one expression is part of that
 * function, unless a variable names it.
 * @param {ts.Node} node
 * @param {ts.Node} body
 * @param {boolean} inFunction
 */
function isFunction(node, body, inFunction) {
  if (ts.isBlock(body)) return !body.statements.every(isIdle);
  while (ts.isArrowFunction(node.parent)) node = node.parent;
  return !ts.isArrowFunction(body) && (!inFunction || ts.isVariableDeclaration(node.parent));
}

/** @param {string} path */
function parse(path) {
  const file = ts.createSourceFile(path, fs.readFileSync(path, 'utf8').replace(/^\uFEFF/, ''),
    { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone }, true);
  if (/** @type {any} */ (file).parseDiagnostics.length > 0) return { path, error: 'syntax' };
  /** @type {{functions: (number | string)[][], statements: number[][], clauses: number[]}} */
  const found = { functions: [], statements: [], clauses: [] };
  const line = (/** @type {number} */ at) => file.getLineAndCharacterOfPosition(at).line + 1;

  /** @param {ts.Node} node @param {boolean} inFunction */
  function visit(node, inFunction) {
    const body = ts.isFunctionLike(node) || ts.isClassStaticBlockDeclaration(node)
      ? /** @type {ts.FunctionLikeDeclaration} */ (node).body : undefined;
    if (body) {
      const name = /** @type {ts.FunctionLikeDeclaration} */ (node).name;
      if (isFunction(node, body, inFunction)) {
        found.functions.push([line(node.getStart()), line(body.getStart()), line(node.end),
          name && ts.isIdentifier(name) ? name.text : '']);
      }
      found.clauses.push(line(node.getStart()), line(body.getStart()));
      ts.forEachChild(node, (child) => visit(child, inFunction || (child === body && !ts.isArrowFunction(body))));
      return;
    }
    if (ts.isStatement(node) && !ts.isBlock(node) && !isIdle(node) && !ts.isClassDeclaration(node) &&
        (inFunction || (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)))) {
      found.statements.push([line(node.getStart()), file.getLineAndCharacterOfPosition(node.getStart()).character]);
    } else if (ts.isStatement(node) || ts.isCaseOrDefaultClause(node) || ts.isCatchClause(node) || ts.isBlock(node)) {
      found.clauses.push(line(node.getStart()));
    } else if (ts.isClassElement(node) || ts.isEnumMember(node)) {
      found.clauses.push(line(node.getStart()), line((node.name ?? node).getStart()));
    }
    if (ts.isClassDeclaration(node) || ts.isIfStatement(node) || ts.isTryStatement(node) || ts.isDoStatement(node)) {
      found.clauses.push(...node.getChildren().filter(ts.isToken).map((token) => line(token.getStart())));
    }
    ts.forEachChild(node, (child) => visit(child, inFunction));
  }

  try {
    visit(file, false);
  } catch (error) {
    if (error instanceof RangeError) return { path, error: 'too deep' };
    throw error;
  }
  return { path, ...found };
}

for (const path of fs.readFileSync(0, 'utf8').split('\n').filter(Boolean)) {
  console.log(JSON.stringify(parse(path)));
}
