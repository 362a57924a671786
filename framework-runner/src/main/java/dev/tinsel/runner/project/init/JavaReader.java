package dev.tinsel.runner.project.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Recipe;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Reads the classes of a Java file with the compiler's parser, which needs no libraries and gets past most errors. */
final class JavaReader {
    private static final Pattern COMPACT = Pattern.compile("(?m)^(?:public |static )*void main\\(");
    private static final Pattern HEAD = Pattern.compile("(?s)^(.*\\n)?import [^;\\n]*;|^");

    private final JavaCompiler javac;
    private final JavaFileManager files;

    JavaReader() {
        javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new UserError("This Java has no compiler, which reading a project needs. Run Tinsel on a JDK.");
        }
        files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }

    List<Declared> read(String file, String text) {
        String stem = ProjectTree.nameOf(file).replace(".java", "");
        boolean compact = COMPACT.matcher(text).find() && !text.contains("class " + stem);
        // So a compact file can be read on a JDK that knows none.
        String whole = compact
                ? HEAD.matcher(text).replaceFirst("$0 class " + Matcher.quoteReplacement(stem) + " {") + "\n}"
                : text;
        JavaFileObject source =
                new SimpleJavaFileObject(URI.create("memory:/Source.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return whole;
                    }
                };
        List<Declared> found = new ArrayList<>();
        try {
            JavacTask task = (JavacTask)
                    javac.getTask(new StringWriter(), files, error -> {}, List.of("-proc:none"), null, List.of(source));
            for (CompilationUnitTree unit : task.parse()) {
                List<String> imports = unit.getImports().stream()
                        .map(line -> line.toString().replaceAll("^import (static |module )?|;\\s*$", ""))
                        .toList();
                String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
                for (Tree declared : unit.getTypeDecls()) {
                    if (declared instanceof ClassTree type) {
                        add(type, file, prefix, imports, found);
                    }
                }
            }
        } catch (IOException e) {
            throw UserError.cannot("read", file, e);
        }
        return found;
    }

    private static void add(ClassTree type, String file, String prefix, List<String> imports, List<Declared> found) {
        List<String> supertypes = new ArrayList<>();
        Stream.concat(Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                .forEach(supertype -> supertypes.add(simple(supertype).replaceFirst("<.*", "")));
        Declared.Member initialisers = new Declared.Member(Declared.INITIALISERS, false, "void", List.of());
        boolean isAbstract = type.getKind() == Tree.Kind.INTERFACE
                || type.getModifiers().getFlags().contains(Modifier.ABSTRACT);
        Declared own = new Declared(
                file,
                prefix + type.getSimpleName(),
                isAbstract,
                supertypes,
                imports,
                new HashSet<>(),
                new ArrayList<>(List.of(initialisers)));
        found.add(own);
        List<Declared.Variable> components = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                add(nested, file, own.name() + "$", imports, found);
            } else if (member instanceof MethodTree method && method.getBody() != null) {
                own.members().add(memberOf(method));
            } else if (member instanceof VariableTree field) {
                own.fields().add(field.getName().toString());
                new Body(initialisers).scan(field.getInitializer(), null);
                if (!field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                    components.add(variableOf(field));
                }
            } else if (member instanceof BlockTree block) {
                new Body(initialisers).scan(block, null);
            }
        }
        if (type.getKind() == Tree.Kind.RECORD) {
            own.members().add(new Declared.Member(Recipe.CONSTRUCTOR, false, "void", components));
        }
    }

    private static Declared.Member memberOf(MethodTree method) {
        boolean constructor = method.getReturnType() == null;
        Declared.Member member = new Declared.Member(
                constructor ? Recipe.CONSTRUCTOR : method.getName().toString(),
                method.getModifiers().getFlags().contains(Modifier.STATIC),
                constructor ? "void" : simple(method.getReturnType()),
                method.getParameters().stream().map(JavaReader::variableOf).toList());
        new Body(member).scan(method.getBody(), null);
        return member;
    }

    private static Declared.Variable variableOf(VariableTree variable) {
        return new Declared.Variable(
                simple(variable.getType()), variable.getName().toString());
    }

    private static String simple(@Nullable Tree type) {
        return String.valueOf(type).replace("...", "[]").replaceAll("\\b[a-z]\\w*\\.|@\\w+ ", "");
    }

    /** Notes what a body speaks of. Its local variables hide fields of their names. */
    private static final class Body extends TreeScanner<@Nullable Void, @Nullable Void> {
        private final Declared.Member member;
        private final Set<String> locals = new HashSet<>();

        Body(Declared.Member member) {
            this.member = member;
            member.parameters().forEach(parameter -> locals.add(parameter.name()));
        }

        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
            if (tree instanceof VariableTree local) {
                locals.add(local.getName().toString());
            } else if (tree instanceof IdentifierTree name
                    && !locals.contains(name.getName().toString())) {
                member.mentions().add(name.getName().toString());
            } else if (tree instanceof MemberReferenceTree reference) {
                member.mentions().add(reference.getName().toString());
            } else if (tree instanceof MemberSelectTree select) {
                selected(select);
            } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                member.literals().add(text);
            } else if (tree instanceof AssignmentTree assignment) {
                changed(assignment.getVariable());
            } else if (tree instanceof CompoundAssignmentTree assignment) {
                changed(assignment.getVariable());
            } else if (tree instanceof ArrayAccessTree element && element.getIndex() instanceof LiteralTree) {
                member.mentions().add(element.toString());
            } else if (tree instanceof NewClassTree made
                    && simple(made.getIdentifier()).matches("Print(Writer|Stream)")) {
                boolean named = made.getArguments().toString().matches("(?is)(\"|new File\\(|\\w*(file|path)).*");
                member.mentions().add(named ? "FileWriter" : "PrintWriter");
            }
            return super.scan(tree, null);
        }

        private void selected(MemberSelectTree select) {
            String name = select.getIdentifier().toString();
            member.mentions().add(name);
            if (select.getExpression() instanceof IdentifierTree owner) {
                member.mentions().add(owner + "." + name);
            } else if (select.getExpression() instanceof MemberSelectTree owner) {
                member.mentions().add(owner.getIdentifier() + "." + name);
            }
            if (name.matches("add|addAll|put|putIfAbsent|merge|computeIfAbsent|push|offer")) {
                changed(select.getExpression());
            }
        }

        private void changed(Tree target) {
            String name = target.toString().replaceFirst("(?s)\\[.*", "");
            if (!locals.contains(name)) {
                member.changes().add(name.substring(name.lastIndexOf('.') + 1));
            }
        }
    }
}
