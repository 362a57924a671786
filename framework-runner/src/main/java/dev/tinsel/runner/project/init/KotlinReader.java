package dev.tinsel.runner.project.init;

import dev.tinsel.runner.host.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the classes of a Kotlin file as the JVM will know them. It goes by indentation, with no compiler at hand. */
final class KotlinReader {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package +([\\w.`]+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import +([\\w.]+)");
    private static final Pattern JVM_NAME = Pattern.compile("@file:JvmName\\(\"(\\w+)\"\\)");
    private static final String PARAMETERS = "\\(((?:[^()]|\\([^()]*\\))*+)\\)";
    private static final Pattern CLASS = Pattern.compile(
            "^((?:\\w+ )*?)(?:class|object|interface) +(\\w+)(?:<[^>]*>)?\\s*(?:" + PARAMETERS + ")?([^{\\n]*)");
    private static final Pattern FUNCTION =
            Pattern.compile("^\\s*(?:[@\\w]+ )*?fun +(?:<[^>]*> *)?([\\w.<>]+\\.)?(\\w+) *" + PARAMETERS
                    + "\\s*(?::\\s*([\\w<>, ]+))?\\s*(=)?");
    private static final Pattern PARAMETER = Pattern.compile("(\\w+) *: *([\\w.]+(?:<[^=]*?>+)?)");
    private static final Pattern VALUE = Pattern.compile("^\\s*(?:\\w+ )*?va[lr] +(\\w+)");
    private static final Pattern WORD = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*+)\"|[A-Za-z_]\\w*");
    private static final Map<String, String> TYPES = Map.of(
            "Int",
            "int",
            "Long",
            "long",
            "Boolean",
            "boolean",
            "Unit",
            "void",
            "Any",
            "Object",
            "Array<String>",
            "String[]",
            "MutableList<String>",
            "List<String>");

    private final String file;
    private final String prefix;
    private final List<String> imports;
    private final List<Declared> found = new ArrayList<>();

    private KotlinReader(String file, String text) {
        this.file = file;
        Matcher declared = PACKAGE.matcher(text);
        prefix = declared.find() ? declared.group(1).replace("`", "") + "." : "";
        imports = IMPORT.matcher(text).results().map(line -> line.group(1)).toList();
    }

    static List<Declared> read(String file, String text) {
        KotlinReader reader = new KotlinReader(file, text);
        String stem = ProjectTree.nameOf(file)
                .replace(".kt", "")
                .replaceAll("\\W", "_")
                .replaceFirst("^\\d", "_$0");
        Matcher named = JVM_NAME.matcher(text);
        Declared facade = reader.declare(
                named.find()
                        ? named.group(1)
                        : stem.substring(0, Math.min(1, stem.length())).toUpperCase(Locale.ROOT)
                                + stem.replaceFirst("^.", "") + "Kt",
                false,
                List.of());
        for (String block : blocks(text.replaceAll("(?m)^\\s*//.*$", ""))) {
            Matcher type = CLASS.matcher(block);
            if (type.find()) {
                reader.addClass(type, block);
            } else {
                addMember(facade, block, true);
            }
        }
        return reader.found;
    }

    private Declared declare(String name, boolean isAbstract, List<String> supertypes) {
        List<Declared.Member> members =
                new ArrayList<>(List.of(new Declared.Member(Declared.INITIALISERS, false, "void", List.of())));
        found.add(new Declared(file, prefix + name, isAbstract, supertypes, imports, new HashSet<>(), members));
        return found.get(found.size() - 1);
    }

    private void addClass(Matcher head, String block) {
        List<String> supertypes = Pattern.compile("[:,]\\s*(\\w+)")
                .matcher(head.group(4))
                .results()
                .map(name -> name.group(1))
                .toList();
        Declared type =
                declare(head.group(2), head.group().matches("(?s)(\\w+ )*(abstract|interface|sealed) .*"), supertypes);
        Declared.Member constructor = new Declared.Member(Recipe.CONSTRUCTOR, false, "void", parameters(head.group(3)));
        note(head.group(), constructor);
        type.members().add(constructor);
        blocks(inside(block)).forEach(member -> addMember(type, member, false));
    }

    private static void addMember(Declared type, String block, boolean isStatic) {
        Declared.Member function = function(block, "", isStatic);
        if (function == null) {
            note(block, type.members().get(0));
            return;
        }
        type.members().add(function);
        if (function.name().equals("main")) {
            addLocalFunctions(type, block);
        }
    }

    /** One that uses a variable of {@code main} gets it as a hidden parameter, which nothing else can supply. */
    private static void addLocalFunctions(Declared type, String main) {
        Set<String> captured = new HashSet<>();
        for (String statement : blocks(inside(main))) {
            Matcher value = VALUE.matcher(statement);
            Declared.Member local = function(statement, "main$", true);
            if (value.find()) {
                captured.add(value.group(1));
            } else if (local != null) {
                Set<String> used = new HashSet<>(local.mentions());
                local.parameters().forEach(parameter -> used.remove(parameter.name()));
                if (Collections.disjoint(used, captured)) {
                    type.members().add(local);
                } else {
                    captured.add(local.name().substring("main$".length()));
                }
            }
        }
    }

    private static Declared.@Nullable Member function(String block, String namePrefix, boolean isStatic) {
        Matcher head = FUNCTION.matcher(block);
        if (!head.find() || head.group().matches("(?s)\\s*(\\w+ )*abstract .*")) {
            return null;
        }
        List<Declared.Variable> parameters = new ArrayList<>(parameters(head.group(3)));
        if (head.group(1) != null) {
            parameters.add(
                    0,
                    new Declared.Variable(
                            head.group(1).substring(0, head.group(1).length() - 1), "this"));
        }
        String returns = head.group(4) != null ? head.group(4).strip() : head.group(5) != null ? "Object" : "void";
        Declared.Member member = new Declared.Member(
                namePrefix + head.group(2), isStatic, TYPES.getOrDefault(returns, returns), parameters);
        note(block.substring(head.end()), member);
        return member;
    }

    private static List<Declared.Variable> parameters(@Nullable String text) {
        return PARAMETER
                .matcher(text == null ? "" : text)
                .results()
                .map(found -> new Declared.Variable(TYPES.getOrDefault(found.group(2), found.group(2)), found.group(1)))
                .toList();
    }

    private static void note(String code, Declared.Member member) {
        WORD.matcher(code)
                .results()
                .forEach(word -> (word.group(1) == null ? member.mentions() : member.literals())
                        .add(word.group(word.group(1) == null ? 0 : 1)));
    }

    private static String inside(String block) {
        int opens = block.indexOf("{\n");
        return opens < 0
                ? ""
                : block.substring(opens + 2).replaceFirst("\\n}\\s*$", "").stripIndent();
    }

    /** Splits before each line that starts with a word. */
    private static List<String> blocks(String text) {
        return List.of(text.replace("\r", "").replaceAll("(?m)[ \\t]+$", "").split("\\n(?=[@\\w])", -1));
    }
}
