package dev.tinsel.runner.project.init;

import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.methods.ParameterKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells whether a method of a day can be called on its own, and with which arguments. */
final class Fitting {
    private static final Pattern ANSWER = Pattern.compile(
            "void|int|long|short|byte|char|double|float|Integer|Long|Short|Double|Character"
                    + "|Char|String|CharSequence|StringBuilder|Object|Number|BigInteger|BigDecimal|Comparable.*|Optional.*|[A-Z][A-Z\\d]?");
    private static final Pattern SWITCHED_OFF =
            Pattern.compile("(?i).*(test|example|sample|debug|verbose|print|log|visual|demo).*");

    /**
     * The outcome: a call, or why there is none.
     *
     * @param made the constructor's arguments in brackets, or empty
     * @param arguments the method's, likewise
     */
    record Fit(String flaw, String made, String arguments, boolean fed, Codebase.Reach reach) {
        boolean fits() {
            return flaw.isEmpty();
        }
    }

    private final Codebase code;
    private final Declared type;
    private final String input;

    /** @param input the path of the day's input; empty if it has not been found */
    Fitting(Codebase code, Declared type, String input) {
        this.code = code;
        this.type = type;
        this.input = input;
    }

    /** @param onePart whether the method is to solve one part, as opposed to the whole day */
    Fit of(Declared.Member method, boolean onePart) {
        Codebase.Reach reach = code.reach(type, method);
        Arguments own = new Arguments(method, reach);
        Arguments made = method.isStatic() || method.name().equals(Recipe.CONSTRUCTOR) ? null : constructor(reach);
        String flaw = own.flaw;
        if (flaw.isEmpty() && made != null) {
            flaw = type.isAbstract() ? "it is abstract" : made.flaw;
        }
        if (flaw.isEmpty() && onePart && !ANSWER.matcher(method.returns()).matches()) {
            flaw = method.name() + " returns " + method.returns();
        }
        if (flaw.isEmpty() && !method.name().equals("main")) {
            flaw = missingSetUp(method, reach);
        }
        return new Fit(flaw, made == null ? "" : made.text(), own.text(), own.fed || (made != null && made.fed), reach);
    }

    private @Nullable Arguments constructor(Codebase.Reach reach) {
        return type.members().stream()
                .filter(member -> member.name().equals(Recipe.CONSTRUCTOR))
                .map(member -> new Arguments(member, reach))
                .min(Comparator.<Arguments, Boolean>comparing(made -> !made.flaw.isEmpty())
                        .thenComparing(made -> made.member.parameters().size()))
                .orElse(null);
    }

    /** A part that is called alone would find empty any field that only other code fills. */
    private String missingSetUp(Declared.Member method, Codebase.Reach reach) {
        for (Declared owner : code.lineage(type)) {
            for (String field : owner.fields()) {
                if (!reach.mentions().contains(field)
                        || reach.changes().contains(field)
                        || SWITCHED_OFF.matcher(field).matches()) {
                    continue;
                }
                for (Declared.Member other : code.methodsOf(type)) {
                    if (other.changes().contains(field) && isUsed(other)) {
                        return method.name() + " needs " + other.name() + " to fill " + field + " first";
                    }
                }
            }
        }
        return "";
    }

    private boolean isUsed(Declared.Member method) {
        return method.name().equals("main")
                || !Labels.secondsOf(method.name()).isEmpty()
                || code.all().stream()
                        .flatMap(any -> any.members().stream())
                        .anyMatch(any -> any.mentions().contains(method.name()));
    }

    /** What the parameters of one method or constructor get. */
    private final class Arguments {
        private final Declared.Member member;
        private final List<String> words = new ArrayList<>();
        private String flaw = "";
        private boolean fed;

        Arguments(Declared.Member member, Codebase.Reach reach) {
            this.member = member;
            boolean namesFile = reach.literals().stream().anyMatch(text -> text.matches("\\S*\\.(txt|in)"));
            if (member.name().equals("main")
                    && member.mentions().contains("args[0]")
                    && reach.readsFiles()
                    && !namesFile) {
                words.add(Recipe.FILE);
            }
            for (Declared.Variable parameter :
                    member.name().equals("main") ? List.<Declared.Variable>of() : member.parameters()) {
                if (!fill(parameter, reach)) {
                    flaw = (member.name().equals(Recipe.CONSTRUCTOR) ? "its constructor" : member.name()) + " takes "
                            + parameter.type() + " " + parameter.name();
                }
            }
        }

        String text() {
            return words.isEmpty() ? "" : "(" + String.join(" ", words) + ")";
        }

        private boolean fill(Declared.Variable parameter, Codebase.Reach reach) {
            String name = parameter.name().toLowerCase(Locale.ROOT);
            String word = switch (parameter.type()) {
                case "int", "long" ->
                    name.matches("day(n.*)?")
                            ? "{day}"
                            : name.equals("year") ? "{year}" : name.matches("part(n.*)?") ? "{1|2}" : "";
                case "boolean" ->
                    name.matches("(is)?(part_?|p)(2|two|b)|(is)?second.*")
                            ? "{false|true}"
                            : name.matches("(is)?(part_?|p)(1|one|a)|(is)?first.*")
                                    ? "{true|false}"
                                    : SWITCHED_OFF.matcher(name).matches() ? "false" : "";
                case "String" ->
                    name.matches("(?!.*(content|text|data)).*(file|path|resource|location).*") && reach.readsFiles()
                            ? fileName(reach)
                            : name.matches("day(n.*)?") && reach.readsFiles() ? ownLiteral("\\D{0,4}\\d\\d?") : "";
                default -> "";
            };
            if (!word.isEmpty()) {
                return words.add(word);
            }
            Optional<ParameterKind> feed = ParameterKind.ofSimple(parameter.type());
            boolean again = fed && feed.filter(ParameterKind::isInput).isPresent();
            fed |= feed.filter(kind -> kind.isInput() || kind.isFile()).isPresent();
            return feed.isPresent()
                    && !again
                    && code.resolve(parameter.type(), type).isEmpty()
                    && !(parameter.type().equals("String") && name.matches("line|row|day(n.*)?"));
        }

        /** Code that is handed a name may put a folder before it, so it gets the name that its own class uses. */
        private String fileName(Codebase.Reach reach) {
            String stem = ProjectTree.nameOf(input).replaceFirst("\\.\\w+$", "");
            String literal = stem.isEmpty() ? "" : ownLiteral("(\\S*/)?" + Pattern.quote(stem) + "(\\.\\w+)?");
            boolean prefixed =
                    reach.readsResources() || reach.literals().stream().anyMatch(text -> text.matches("\\S*\\w/\\S*"));
            if (!prefixed) {
                return Recipe.FILE;
            }
            return !literal.isEmpty() ? literal : input.isEmpty() ? Recipe.FILE : ProjectTree.nameOf(input);
        }

        private String ownLiteral(String regex) {
            return type.members().stream()
                    .flatMap(any -> any.literals().stream())
                    .filter(text -> text.matches(regex) && text.matches("[^\\s,()#]+"))
                    .findFirst()
                    .orElse("");
        }
    }
}
