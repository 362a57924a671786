package dev.tinsel.runner.cli;

import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The arguments and help of one command, as picocli takes them. */
final class Syntax {
    final CommandSpec spec;
    private final List<Option<?>> options = new ArrayList<>();

    Syntax(String name, String summary) {
        spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .description(summary)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        spec.usageMessage().synopsisHeading("Usage: ").longOptionsMaxWidth(24);
        spec.parser().expandAtFiles(false);
    }

    Syntax words(String label, String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description)
                .build());
        return this;
    }

    Syntax names() {
        return words("NAME", "0..*", "2022/24, 2022, day24, today, a file or a word of a title; none means all.");
    }

    Syntax options(Option<?>... more) {
        for (Option<?> option : more) {
            OptionSpec.Builder builder = OptionSpec.builder(option.name()).description(option.description());
            // Completion offers files for an option of that type.
            Class<?> type = option.takesPaths() ? File.class : String.class;
            switch (option.arity()) {
                case FLAG -> builder.type(boolean.class);
                case ONE -> builder.paramLabel(option.label()).type(type);
                default -> builder.paramLabel(option.label()).type(List.class).auxiliaryTypes(type);
            }
            spec.addOption(builder.build());
            options.add(option);
        }
        return this;
    }

    Syntax examples(String... lines) {
        spec.usageMessage().footerHeading("%nExamples:%n").footer(lines);
        return this;
    }

    Syntax help() {
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return this;
    }

    boolean takesValue(String name) {
        return options.stream().anyMatch(option -> option.name().equals(name) && option.arity() != Option.Arity.FLAG);
    }

    /** Reads every value once, so that a bad one is refused before anything is done. */
    Arguments read(Verb verb, ParseResult parsed, Workspace workspace) {
        Map<String, List<String>> given = new HashMap<>();
        for (Option<?> option : options) {
            OptionSpec matched = parsed.matchedOption(option.name());
            if (matched != null && (option.arity() != Option.Arity.FLAG || matched.<Boolean>getValue())) {
                List<String> texts = option.arity() == Option.Arity.FLAG ? List.of("true") : matched.stringValues();
                option.read(texts);
                given.put(option.name(), option.takesPaths() ? fromRoot(texts, workspace) : texts);
            }
        }
        List<String> words =
                parsed.hasMatchedPositional(0) ? parsed.matchedPositional(0).stringValues() : List.of();
        return new Arguments(verb, words, given);
    }

    /** A dash is no path, but standard input. */
    private static List<String> fromRoot(List<String> typed, Workspace workspace) {
        List<String> paths = new ArrayList<>();
        for (String path : typed) {
            paths.add(path.equals("-") ? path : workspace.fromRoot(path));
        }
        return paths;
    }
}
