package dev.tinsel.runner.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The arguments and help of one command. The options that several commands share are declared here, once. */
final class Syntax {
    final CommandSpec spec;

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
        return words("NAME", "0..*", "2022/24, 2022, day24, donut-maze or a word of a title; none means all.");
    }

    Syntax flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build());
        return this;
    }

    Syntax value(String name, String label, String description) {
        spec.addOption(OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build());
        return this;
    }

    Syntax values(String name, String label, String description) {
        spec.addOption(OptionSpec.builder(name)
                .paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description)
                .build());
        return this;
    }

    Syntax inputs() {
        return values("--input", "FILE", "A file, a folder of files, or - for standard input. Repeatable.")
                .values("--option", "KEY=VALUE", "A constant for the parts to read. Repeatable.");
    }

    Syntax source() {
        return value("--source", "SOURCE", "Of several solutions of a day, only this one, as list names it.");
    }

    Syntax json() {
        return flag("--json", "Print one JSON object, and nothing else, on standard output.");
    }

    Syntax examples(String... lines) {
        spec.usageMessage().footerHeading("%nExamples:%n").footer(lines);
        return this;
    }

    Syntax common() {
        return values("--plugins", "DIR", "Another folder of plugins. Repeatable.")
                .values("--classpath", "PATH", "Your project's class folders and jars, in place of the setting.")
                .value("--timeout", "SECONDS", "For each call of a plugin; 60 unless set.")
                .value("--memory", "SIZE", "The heap for plugins, such as 256m or 4g.")
                .flag("--in-process", "Run plugins in this JVM, for a debugger: no isolation.")
                .flag("--verbose", "Log what happens, and do not cap what plugins print.")
                .help();
    }

    Syntax help() {
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return this;
    }
}
