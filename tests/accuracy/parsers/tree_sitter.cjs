// @ts-check
// The reference parser for Rust and Kotlin, built on tree-sitter. ../outline describes the output format.
const fs = require('node:fs');
const { Language, Parser } = require('web-tree-sitter');

/** @typedef {import('web-tree-sitter').Node} Node */
/** @typedef {{functions: (number | string)[][], statements: number[][], clauses: number[], apart: number[][]}} Found */

const first = (/** @type {Node} */ node) => node.startPosition.row + 1;
const last = (/** @type {Node} */ node) => node.endPosition.row + 1;

/** @param {Node} node @returns {Node[]} */
function childrenOf(node) {
  return /** @type {Node[]} */ (node.namedChildren).filter((child) => !child.type.endsWith('comment'));
}

/** @param {Node} node @param {Found} found */
function addStatement(node, found) {
  found.statements.push([first(node), node.startPosition.column]);
}

/** @param {Node} node */
function isIdleInRust(node) {
  return /^(use_declaration|empty_statement|(inner_)?attribute_item)$/.test(node.type) ||
    (node.endIndex - node.startIndex < 80 && /^match [^{]*\{\s*\}$/.test(node.text));
}

/** @param {Node} node @param {boolean} inFunction @param {Found} found */
function visitRust(node, inFunction, found) {
  if (node.type === 'macro_invocation' || node.type === 'macro_definition') {
    found.apart.push([first(node), last(node)]);
    return;
  }
  const isFunction = node.type === 'function_item' || (node.type === 'closure_expression' && !inFunction);
  const body = isFunction ? node.childForFieldName('body') : null;
  if (body?.type === 'block' && !childrenOf(body).every(isIdleInRust)) {
    found.functions.push([first(node), first(body), last(node), node.childForFieldName('name')?.text ?? '']);
  }
  let isTest = false;
  for (const child of childrenOf(node)) {
    if (child.type.endsWith('attribute_item')) {
      isTest ||= /^#!?\[(cfg\((all\()?test[,)]|(\w+::)*(test|bench)[\](])/.test(child.text.replace(/\s/g, ''));
      if (isTest && child.type === 'inner_attribute_item') return;
      continue;
    }
    if (!isTest) {
      const isBlock = child.type === 'block' || child.firstChild?.type === 'block';
      if (node.type === 'block' && inFunction && !isBlock && !isIdleInRust(child) && !/_item$|^label$/.test(child.type)) {
        addStatement(child, found);
      } else if (/_item$|^(match_arm|else_clause|block|field_declaration|enum_variant)$/.test(child.type)) {
        found.clauses.push(first(child), first(child.childForFieldName('pattern') ?? child));
      }
      visitRust(child, inFunction || body?.type === 'block', found);
    }
    isTest = false;
  }
}

/** @param {Node} node @param {boolean} inFunction @param {Found} found */
function visitKotlin(node, inFunction, found) {
  const children = childrenOf(node);
  const isLambda = node.type === 'lambda_literal';
  const declares = /^(function_declaration|anonymous_function|getter|setter|secondary_constructor|anonymous_initializer)$/;
  let body = declares.test(node.type) ? children.find((one) => /^(function_body|block)$/.test(one.type)) : undefined;
  body = body?.type === 'function_body' && body.firstChild?.type === 'block' ? body.firstChild : body;
  body = isLambda && !inFunction ? node : body;
  if (body && (body.type === 'function_body' || childrenOf(body).some((one) => one.type !== 'lambda_parameters'))) {
    let holder = node;
    // A lambda outside any function counts as starting where the property that contains it starts.
    while (isLambda && holder.parent && !/^(class_body|enum_class_body|source_file)$/.test(holder.parent.type)) {
      holder = holder.parent;
    }
    found.functions.push([first(holder), first(body), last(body), node.childForFieldName('name')?.text ?? '']);
  }
  for (const child of children) {
    const isInBlock = (isLambda || node.type === 'block') && child.type !== 'lambda_parameters';
    if (isInBlock && !/^(function|class)_declaration$|^annotated_expression$/.test(child.type) && child.text[0] !== '@') {
      addStatement(child, found);
    } else if (isInBlock || /^(function_body|when_entry|if_expression|class_body|try_expression|do_while_statement|lambda_literal)$/.test(node.type) ||
               /^(when_entry|getter|setter)$/.test(child.type)) {
      found.clauses.push(...child.children.flatMap((one) => one ? [first(one)] : []), first(child));
    }
    visitKotlin(child, inFunction || (body !== undefined && child.endIndex > body.startIndex), found);
  }
}

/**
 * The Kotlin grammar takes some annotated or delegating classes for calls, and gives no error.
 * @param {Node} root
 */
function misreadsKotlin(root) {
  return childrenOf(root).some((one) => one.type.endsWith('_expression')) ||
    root.descendantsOfType('explicit_delegation').some((one) => one?.text.endsWith('}'));
}

async function main() {
  const isRust = process.argv[2] === 'rust';
  await Parser.init();
  const parser = new Parser().setLanguage(await Language.load(require.resolve(
    isRust ? 'tree-sitter-rust/tree-sitter-rust.wasm' : '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm')));
  for (const path of fs.readFileSync(0, 'utf8').split('\n').filter(Boolean)) {
    const deadline = Date.now() + 20000;
    const tree = parser.parse(fs.readFileSync(path, 'utf8'), null, { progressCallback: () => Date.now() > deadline });
    /** @type {Found} */
    const found = { functions: [], statements: [], clauses: [], apart: [] };
    if (tree && !tree.rootNode.hasError && (isRust || !misreadsKotlin(tree.rootNode))) {
      (isRust ? visitRust : visitKotlin)(tree.rootNode, false, found);
      console.log(JSON.stringify({ path, ...found }));
    } else {
      console.log(JSON.stringify({ path, error: 'syntax' }));
      parser.reset();
    }
    tree?.delete();
  }
}

main();
