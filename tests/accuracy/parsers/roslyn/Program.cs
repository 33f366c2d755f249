// The reference parser for C# and Visual Basic, built on Roslyn. ../../outline describes the output format.
using System.Text.Json;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;
using VB = Microsoft.CodeAnalysis.VisualBasic;

while (Console.ReadLine() is { } path)
{
    Console.WriteLine(JsonSerializer.Serialize(new Parse(SourceText.From(File.ReadAllText(path))).Result(path)));
}

sealed class Parse(SourceText text)
{
    readonly SortedDictionary<(int End, bool IsBlock), object[]> functions = [];
    readonly Dictionary<int, (int End, bool IsBlock)> keys = [];
    readonly SortedSet<int> statements = [];
    readonly SortedSet<int> clauses = [];

    /// <summary>
    /// Parses the file with no #if symbol defined, with all of its symbols defined, and with each of the first eight
    /// alone. Lines that all of these parses skip are reported as `apart`.
    /// </summary>
    public object Result(string path)
    {
        var symbols = Regex.Matches(text.ToString(), @"(?m)^\s*#\s*(?:el)?if\b(?:[^\w\n/]*(\w+))+")
            .SelectMany(match => match.Groups[1].Captures.Select(one => one.Value))
            .Where(SyntaxFacts.IsValidIdentifier).Except(["true", "false"]).ToArray();
        string[][] builds = symbols.Length == 0 ? [[]] : [[], symbols, .. symbols.Take(8).Select(one => new[] { one })];
        HashSet<int>? skipped = null;
        foreach (var defined in builds)
        {
            var tree = path.EndsWith(".vb")
                ? VB.VisualBasicSyntaxTree.ParseText(text)
                : CSharpSyntaxTree.ParseText(text, new(LanguageVersion.Preview, DocumentationMode.None, preprocessorSymbols: defined));
            if (tree.GetDiagnostics().Any(one => one.Severity == DiagnosticSeverity.Error))
            {
                continue;
            }
            var root = tree.GetRoot();
            foreach (var node in root.DescendantNodes())
            {
                (node is CSharpSyntaxNode ? (Action<SyntaxNode>)NoteCSharp : NoteVisualBasic)(node);
            }
            var disabled = (root.ContainsDirectives ? root.DescendantTrivia() : [])
                .Where(one => one.IsKind(SyntaxKind.DisabledTextTrivia) || one.IsKind(VB.SyntaxKind.DisabledTextTrivia))
                .SelectMany(one => Enumerable.Range(Line(one.SpanStart), Line(one.Span.End) - Line(one.SpanStart)));
            skipped = [.. skipped?.Intersect(disabled) ?? disabled];
        }
        return skipped is null ? new { path, error = "syntax" } : new
        {
            path,
            functions = functions.Values,
            statements = statements.Select(at => new[] { Line(at), text.Lines.GetLinePosition(at).Character }),
            clauses,
            apart = skipped.Select(line => new[] { line, line }),
        };
    }

    int Line(int position) => text.Lines.IndexOf(position) + 1;

    /// <summary>An empty statement, or a call of a [Conditional] method, which the compiler may drop.</summary>
    static bool IsIdle(SyntaxNode node) =>
        node is EmptyStatementSyntax || (node is ExpressionStatementSyntax or ArrowExpressionClauseSyntax &&
                                         Regex.IsMatch(node.ToString(), @"^(=>\s*)?(\w+\.)*(Debug|Trace|Contract)\."));

    void AddFunction(SyntaxNode node, SyntaxNode? body, string name)
    {
        if (body is null)
        {
            return;
        }
        var start = body is ArrowExpressionClauseSyntax arrow ? arrow.Expression.SpanStart : body.SpanStart;
        clauses.Add(Line(start));
        if (body is BlockSyntax block ? !block.Statements.All(IsIdle) : !IsIdle(body))
        {
            // The file is parsed once for each set of #if symbols. One body may then get different signatures, or one
            // signature different expression bodies. Merge these into one function with the widest range.
            var end = Math.Max(node.Span.End, keys.GetValueOrDefault(node.SpanStart).End);
            if (keys.TryGetValue(node.SpanStart, out var earlier) && earlier.End < end)
            {
                functions.Remove(earlier);
            }
            var key = keys[node.SpanStart] = (end, body is BlockSyntax);
            if (!functions.TryGetValue(key, out var known) || Line(node.SpanStart) < (int)known[0])
            {
                functions[key] = [Line(node.SpanStart), Line(start), Line(end), name];
            }
        }
    }

    void NoteCSharp(SyntaxNode node)
    {
        switch (node)
        {
            case BaseMethodDeclarationSyntax method:
                var name = (method as MethodDeclarationSyntax)?.Identifier ?? (method as ConstructorDeclarationSyntax)?.Identifier;
                AddFunction(node, (SyntaxNode?)method.Body ?? method.ExpressionBody, name?.ValueText ?? "");
                break;
            case AccessorDeclarationSyntax accessor:
                AddFunction(node, (SyntaxNode?)accessor.Body ?? accessor.ExpressionBody, accessor.Keyword.Text);
                break;
            case PropertyDeclarationSyntax property:
                AddFunction(node, property.ExpressionBody, property.Identifier.ValueText);
                break;
            case IndexerDeclarationSyntax indexer:
                AddFunction(node, indexer.ExpressionBody, "");
                break;
            case LocalFunctionStatementSyntax local:
                AddFunction(node, (SyntaxNode?)local.Body ?? local.ExpressionBody, local.Identifier.ValueText);
                clauses.Add(Line(local.Identifier.SpanStart));
                break;
            case AnonymousFunctionExpressionSyntax lambda:
                AddFunction(node, lambda.Block, "");
                break;
            case StatementSyntax when node is not BlockSyntax && !IsIdle(node):
                statements.Add(node.SpanStart);
                break;
            case StatementSyntax or SwitchLabelSyntax or ElseClauseSyntax or CatchClauseSyntax or FinallyClauseSyntax:
                clauses.Add(Line(node.SpanStart));
                break;
        }
        if (node is DoStatementSyntax loop)
        {
            clauses.Add(Line(loop.WhileKeyword.SpanStart));
        }
    }

    /// <summary>Records a Visual Basic node. A property and its accessors count as one function.</summary>
    void NoteVisualBasic(SyntaxNode node)
    {
        var (head, name) = node switch
        {
            VB.Syntax.AccessorBlockSyntax => (null, ""),
            VB.Syntax.MethodBlockSyntax method => (method.BlockStatement, method.SubOrFunctionStatement.Identifier.ValueText),
            VB.Syntax.MethodBlockBaseSyntax other => (other.BlockStatement, ""),
            VB.Syntax.PropertyBlockSyntax property => (property.PropertyStatement, property.PropertyStatement.Identifier.ValueText),
            VB.Syntax.EventBlockSyntax custom => (custom.EventStatement, custom.EventStatement.Identifier.ValueText),
            _ => ((SyntaxNode?)null, ""),
        };
        if (head is not null && node is not VB.Syntax.MethodBlockBaseSyntax { Statements.Count: 0 })
        {
            functions[(node.Span.End, true)] = [Line(node.SpanStart), Line(head.Span.End), Line(node.Span.End), name];
        }
        else if (node is VB.Syntax.ExecutableStatementSyntax or VB.Syntax.LocalDeclarationStatementSyntax)
        {
            statements.Add(node.SpanStart);
        }
        else if (node is VB.Syntax.StatementSyntax)
        {
            clauses.Add(Line(node.SpanStart));
        }
    }
}
