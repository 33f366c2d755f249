// The reference parser for F#, built on the SDK's compiler. ../outline describes the output format. Statements are not
// compared, since nearly every line of F# is an expression.
#r "FSharp.Compiler.Service.dll"

open System
open System.IO
open System.Text.Json
open FSharp.Compiler.CodeAnalysis
open FSharp.Compiler.Syntax
open FSharp.Compiler.Text

let isBinding node =
    match node with
    | SyntaxNode.SynBinding _ -> true
    | _ -> false

/// A binding counts as a function if it is a member, has parameters, or has a lambda in its value.
let isFunction (SynBinding(headPat = head; expr = body)) (inner: range list) =
    match head with
    | SynPat.LongIdent(longDotId = name; argPats = SynArgPats.Pats arguments) when
        not arguments.IsEmpty || name.LongIdent.Length > 1
        ->
        true
    | _ -> inner |> List.exists (Range.rangeContainsRange body.Range)

let functionsIn (tree: ParsedInput) =
    let nodes = ([], tree) ||> ParsedInput.fold (fun all path node -> (path, node) :: all)

    let lambdas =
        [ for _, node in nodes do
              match node with
              | SyntaxNode.SynExpr(SynExpr.Lambda _ | SynExpr.MatchLambda _ as lambda) -> lambda.Range
              | _ -> () ]

    let outermost =
        [ for path, node in nodes do
              match node, path with
              | SyntaxNode.SynBinding(SynBinding(kind = SynBindingKind.Normal; expr = body) as binding), parent :: _ when
                  not (List.exists isBinding path)
                  ->
                  match parent with
                  | SyntaxNode.SynMemberDefn(SynMemberDefn.Member _ | SynMemberDefn.GetSetMember _ as whole) ->
                      whole.Range, body.Range
                  | _ when isFunction binding lambdas -> binding.RangeOfBindingWithRhs, body.Range
                  | _ -> ()
              | _ -> () ]
        |> List.distinctBy fst

    let computations =
        [ for _, node in nodes do
              match node with
              | SyntaxNode.SynExpr(SynExpr.App(funcExpr = SynExpr.Ident builder; argExpr = SynExpr.ComputationExpr _) as whole) when
                  List.contains builder.idText [ "task"; "backgroundTask"; "async"; "seq" ]
                  && outermost |> List.exists (fun (around, _) -> Range.rangeContainsRange around whole.Range)
                  ->
                  whole.Range, whole.Range
              | _ -> () ]

    [ for whole, body in outermost @ computations -> [ box whole.StartLine; body.StartLine; whole.EndLine; "" ] ]

let checker = FSharpChecker.Create()

for path in Console.In.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries) do
    let text = File.ReadAllText path
    let options = { FSharpParsingOptions.Default with SourceFiles = [| path |]; IsExe = true }
    let parsed = checker.ParseFile(path, SourceText.ofString text, options, cache = false) |> Async.RunSynchronously

    let result: obj =
        if parsed.ParseHadErrors || text.Contains "#if" then
            {| path = path; error = "a syntax error, or a condition" |}
        else
            {| path = path; functions = functionsIn parsed.ParseTree |}

    Console.WriteLine(JsonSerializer.Serialize result)
