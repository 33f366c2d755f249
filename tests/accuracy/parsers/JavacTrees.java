// The reference parser for Java, built on javac's syntax trees. ../outline describes the output format.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

public class JavacTrees extends TreePathScanner<Void, Void> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    private final List<String> functions = new ArrayList<>();
    private final List<List<Long>> statements = new ArrayList<>();
    private final List<Long> clauses = new ArrayList<>();

    JavacTrees(CompilationUnitTree unit, SourcePositions positions) throws IOException {
        this.unit = unit;
        this.positions = positions;
        this.text = unit.getSourceFile().getCharContent(true).toString();
    }

    private long line(long position) {
        return unit.getLineMap().getLineNumber(position);
    }

    private long start(Tree tree) {
        return positions.getStartPosition(unit, tree);
    }

    private long end(Tree tree) {
        return positions.getEndPosition(unit, tree) - 1;
    }

    private static boolean isIdle(StatementTree statement) {
        return statement instanceof EmptyStatementTree
            || statement instanceof ExpressionStatementTree call
                && call.getExpression() instanceof MethodInvocationTree invocation
                && invocation.getArguments().isEmpty()
                && invocation.getMethodSelect() instanceof IdentifierTree name && name.getName().contentEquals("super");
    }

    private void addFunction(Tree whole, Tree body, CharSequence name) {
        if (body instanceof BlockTree block && !block.getStatements().stream().allMatch(JavacTrees::isIdle)) {
            long brace = text.indexOf('{', (int) start(block));
            functions.add("[%d,%d,%d,\"%s\"]".formatted(line(start(whole)), line(brace), line(end(block)), name));
        }
    }

    private void addClause(long first, long last) {
        for (long line = line(first); line <= line(Math.max(first, last)); line++) {
            clauses.add(line);
        }
    }

    private void note(Tree tree, Tree parent) {
        switch (tree) {
            case MethodTree method -> {
                addFunction(method, method.getBody(), method.getReturnType() == null ? "" : method.getName());
                addClause(start(method), method.getBody() == null ? end(method) : start(method.getBody()));
            }
            case LambdaExpressionTree lambda -> addFunction(lambda, lambda.getBody(), "");
            case BlockTree block when parent instanceof ClassTree -> addFunction(block, block, "");
            case ClassTree type -> addClause(start(type), text.indexOf('{', (int) start(type)));
            case VariableTree variable when variable.getInitializer() == null || parent instanceof ClassTree
                || parent instanceof TryTree || !variable.getModifiers().getAnnotations().isEmpty() ->
                addClause(start(variable), variable.getType() == null ? 0 : start(variable.getType()));
            case StatementTree statement when !(statement instanceof BlockTree) && !isIdle(statement)
                && !(parent instanceof ForLoopTree loop && loop.getStatement() != statement) -> {
                long line = line(start(tree));
                statements.add(List.of(line, start(tree) - unit.getLineMap().getStartPosition(line)));
            }
            case StatementTree other -> addClause(start(other), 0);
            case CaseTree label -> addClause(start(label), 0);
            case CatchTree handler -> addClause(start(handler), 0);
            default -> { }
        }
        // Record the clause lines by hand, since the tree has no node for `else`, `finally` and the `while` of a `do`.
        if (tree instanceof IfTree choice && choice.getElseStatement() != null) {
            addClause(end(choice.getThenStatement()), start(choice.getElseStatement()));
        } else if (tree instanceof TryTree attempt && attempt.getFinallyBlock() != null) {
            addClause(text.lastIndexOf("finally", (int) start(attempt.getFinallyBlock())), 0);
        } else if (tree instanceof DoWhileLoopTree loop) {
            addClause(start(loop.getCondition()), 0);
        }
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree != null && start(tree) >= 0) {
            note(tree, getCurrentPath().getLeaf());
        }
        return super.scan(tree, unused);
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> paths = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
        Set<JavaFileObject> invalid = new HashSet<>();
        DiagnosticListener<JavaFileObject> listener = problem -> {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                invalid.add(problem.getSource());
            }
        };
        JavacTask task = (JavacTask) compiler.getTask(null, files, listener, List.of("-proc:none", "-Xmaxerrs", "1000000"),
            null, files.getJavaFileObjectsFromStrings(paths));
        for (CompilationUnitTree unit : task.parse()) {
            String path = unit.getSourceFile().getName().replace("\\", "\\\\").replace("\"", "\\\"");
            if (invalid.contains(unit.getSourceFile())) {
                System.out.printf("{\"path\":\"%s\",\"error\":\"syntax\"}%n", path);
                continue;
            }
            JavacTrees found = new JavacTrees(unit, Trees.instance(task).getSourcePositions());
            found.scan(new TreePath(unit), null);
            System.out.printf("{\"path\":\"%s\",\"functions\":%s,\"statements\":%s,\"clauses\":%s}%n", path,
                found.functions, found.statements, found.clauses);
        }
    }
}
