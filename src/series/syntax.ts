// Reads a definition's source as TypeScript: where its fields are, and what its functions say.
import ts from 'typescript';
import type { Locate } from '../compile/json';
import type { Source } from '../compile/source';

const parse = ({ path, text }: Source): ts.SourceFile =>
  ts.createSourceFile(
    path,
    text,
    { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone },
    true,
  );

/** Looks through casts, brackets, calls such as `defineMystery({…})` and the file's own constants. */
function written(node: ts.Node, file: ts.SourceFile, seen = new Set<ts.Node>()): ts.Node {
  let inner: ts.Node | undefined;
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) {
    inner = node.expression;
  } else if (ts.isCallExpression(node) && node.expression.getText().includes('define')) {
    inner = node.arguments[0];
  } else if (ts.isIdentifier(node)) {
    inner = file.statements
      .filter(ts.isVariableStatement)
      .flatMap(({ declarationList }) => [...declarationList.declarations])
      .find(({ name }) => name.getText() === node.text)?.initializer;
  }
  return inner && !seen.has(inner) ? written(inner, file, seen.add(inner)) : node;
}

function fieldsOf(node: ts.Node, file: ts.SourceFile, depth = 0): Map<string, ts.ObjectLiteralElementLike> {
  if (!ts.isObjectLiteralExpression(node) || depth > 8) return new Map();
  return new Map(
    node.properties.flatMap((property): [string, ts.ObjectLiteralElementLike][] =>
      ts.isSpreadAssignment(property)
        ? [...fieldsOf(written(property.expression, file), file, depth + 1)]
        : [[(property.name as ts.Identifier).text, property]],
    ),
  );
}

function definitionIn(file: ts.SourceFile): ts.Node | undefined {
  const exported = file.statements.find(ts.isExportAssignment);
  return exported && written(exported.expression, file);
}

/** Finds fields as far as they are written out in the file; past that, it gives the last thing that is. */
export function locatorFor(source: Source): Locate {
  let parsed: ts.SourceFile | undefined;
  return (path, focus) => {
    const file = (parsed ??= parse(source));
    let node = definitionIn(file);
    if (!node) return source.position(0);
    let name: ts.Node | undefined;
    for (const key of path) {
      const field: ts.ObjectLiteralElementLike | undefined = fieldsOf(node, file).get(String(key));
      const items: ts.Node[] = ts.isArrayLiteralExpression(node)
        ? node.elements.slice(0, Number(key) + 1)
        : [];
      const item = items.some(ts.isSpreadElement) ? undefined : items[Number(key)];
      const child: ts.Node | undefined = field
        ? ts.isPropertyAssignment(field)
          ? field.initializer
          : field.name
        : item;
      if (!child) break;
      [node, name] = [written(child, file), field?.name];
    }
    const shown = name && ((focus && 'key' in focus) || ts.isObjectLiteralExpression(node)) ? name : node;
    return source.position(shown.getStart(), shown.getWidth());
  };
}

function tokensOf(node: ts.Node, skipped: Set<ts.Node>): string[] {
  if (skipped.has(node) || ts.isImportDeclaration(node)) return [];
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return [JSON.stringify(node.text)];
  const children = node.getChildren();
  if (children.length) return children.flatMap((child) => tokensOf(child, skipped));
  return /^[,;]?$/.test(node.getText()) ? [] : [node.getText()];
}

/**
 * The author's code as tokens, so that comments and layout do not count. It stands for the functions of a
 * definition, whose compiled text would change with the compiler. Only the named fields of the definition count.
 */
export function codeOf([own, ...imported]: Source[], counted: string[]): string[][] {
  const file = parse(own!);
  const definition = definitionIn(file);
  const skipped = new Set<ts.Node>();
  for (const [name, field] of definition ? fieldsOf(definition, file) : []) {
    if (counted.includes(name)) continue;
    // A constant that the field merely names is left out with it.
    const value = written(ts.isPropertyAssignment(field) ? field.initializer : field.name!, file);
    skipped.add(field).add(value);
  }
  const others = imported.map((source) => tokensOf(parse(source), skipped));
  return [tokensOf(file, skipped), ...others.sort()];
}
