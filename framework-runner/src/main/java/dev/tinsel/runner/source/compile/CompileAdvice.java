package dev.tinsel.runner.source.compile;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Says what to do about those of the compiler's errors whose cause lies outside the code. A slip of the pen gets no advice. */
final class CompileAdvice {
    private static final String LOMBOK = "Tinsel does not run Lombok. Have your build or your IDE compile the project,"
            + " list the folder of its classes in the classpath setting, and remove the sources setting.";

    private static final Pattern NO_PACKAGE = Pattern.compile("^package (\\S+) does not exist");
    private static final Pattern NO_TYPE = Pattern.compile("symbol: +(?:class|variable) (\\S+)");
    private static final Pattern NO_JDK_METHOD =
            Pattern.compile("(?s)symbol: +method (\\w+).*location: .*(?:type|class|interface) java\\.");

    /** What the JDK has gained since Java 17 that a day may well use, by the release that has it for good. */
    private static final Map<Integer, String> ADDED = Map.of(
            21,
                    "getFirst getLast addFirst addLast removeFirst removeLast reversed firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast"
                            + " sequencedKeySet sequencedValues sequencedEntrySet SequencedCollection SequencedSet SequencedMap clamp ceilDiv ceilMod divideExact"
                            + " repeat splitWithDelimiters newHashMap newHashSet parallelMultiply ofVirtual newVirtualThreadPerTaskExecutor",
            24, "gather Gatherer Gatherers",
            25, "IO powExact readAllAsString");

    private static final int UNNAMED_VARIABLES = 22;
    private static final int COMPACT_FILES = 25;

    private CompileAdvice() {}

    /** Returns a line break and a line of advice, or nothing. */
    static String on(Unit unit, List<Diagnostic<? extends JavaFileObject>> errors) {
        Optional<String> advice =
                errors.stream().flatMap(error -> otherDay(unit, error).stream()).findFirst();
        if (advice.isEmpty() && errors.stream().anyMatch(CompileAdvice::lacksLibrary)) {
            boolean lombok = errors.stream().anyMatch(error -> lineOf(error).startsWith("import lombok."));
            advice = Optional.of(lombok ? LOMBOK : unit.libraryAdvice().get());
        }
        int needed =
                errors.stream().mapToInt(CompileAdvice::releaseNeeded).max().orElse(0);
        int running = Runtime.version().feature();
        if (advice.isEmpty() && needed > running) {
            advice = Optional.of("That may need Java " + needed + ", and this is " + running
                    + ". If so, point JAVA_HOME at a newer JDK.");
        }
        return advice.map(line -> "\n" + line).orElse("");
    }

    private static Optional<String> otherDay(Unit unit, Diagnostic<?> error) {
        Optional<String> missing = nameIn(error, NO_PACKAGE).or(() -> nameIn(error, NO_TYPE));
        return missing.flatMap(name -> unit.days().stream()
                        .filter(day -> !unit.roots().contains(day))
                        .filter(day -> day.readOrEmpty().typeNames(day.stem()).stream()
                                .anyMatch(type -> isMeant(type, name, lineOf(error))))
                        .findFirst())
                .map(day -> "That is in " + day.shownAs()
                        + ", and no day sees another. Move what they share into a helper: any file that is no day.");
    }

    /** The compiler names a type, or a package or type that leads to it. A package of nothing but days does not exist for it. */
    private static boolean isMeant(String type, String missing, String line) {
        String simple = type.substring(type.lastIndexOf('.') + 1);
        return missing.equals(simple)
                || missing.equals(type)
                || (type.equals(missing + "." + simple) && (line.contains(type) || line.contains(missing + ".*")));
    }

    /** The compiler also takes {@code Sytem} in {@code Sytem.out.println()} for a package. */
    private static boolean lacksLibrary(Diagnostic<?> error) {
        return nameIn(error, NO_PACKAGE)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("dev.tinsel"))
                .filter(name -> lineOf(error).matches(".*\\bimport\\s.*") || name.matches("(com|org|net|io|it)\\..*"))
                .isPresent();
    }

    /** Returns the release of Java that would not give an error, or 0. */
    private static int releaseNeeded(Diagnostic<?> error) {
        String message = error.getMessage(Locale.ROOT);
        if (message.contains("'_'")) {
            return UNNAMED_VARIABLES;
        }
        // A method outside any class, unless a brace too many has put it there.
        if (message.contains("enum, or record expected") && error.getSource() instanceof JavaText file) {
            String code = file.source().code();
            return code.replace("{", "").length() == code.replace("}", "").length() ? COMPACT_FILES : 0;
        }
        String name = nameIn(error, NO_JDK_METHOD)
                .or(() -> nameIn(error, NO_TYPE).filter(type -> Character.isUpperCase(type.charAt(0))))
                .orElse("");
        return ADDED.entrySet().stream()
                .filter(added -> List.of(added.getValue().split(" ", -1)).contains(name))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(0);
    }

    private static Optional<String> nameIn(Diagnostic<?> error, Pattern pattern) {
        return pattern.matcher(error.getMessage(Locale.ROOT))
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    private static String lineOf(Diagnostic<?> error) {
        return error.getSource() instanceof JavaText file
                ? file.source()
                        .text()
                        .lines()
                        .skip(Math.max(0, error.getLineNumber() - 1))
                        .findFirst()
                        .orElse("")
                : "";
    }
}
