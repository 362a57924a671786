package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The options that several commands share, or that the component needs. The rest are in their commands. */
public final class Options {
    public static final Option<List<String>> PLUGINS = Option.texts(
                    "--plugins", "DIR", "Another folder of plugins. Repeatable.")
            .ofPaths();
    static final Option<List<String>> CLASSPATH =
            Option.texts("--classpath", "PATH", "Your project's class folders and jars, in place of the setting.");
    public static final Option<Boolean> VERBOSE =
            Option.flag("--verbose", "Log what happens, and do not cap what plugins print.");
    static final Option<List<String>> INPUT = Option.texts(
                    "--input", "FILE", "A file, a folder of files, or - for standard input. Repeatable.")
            .ofPaths();
    static final Option<Boolean> FETCH = Option.flag("--fetch", "Download the inputs that are missing.");

    static final Option<Optional<Long>> TIMEOUT = Option.value(
            "--timeout", "SECONDS", "For each call of a plugin; 60 unless set.", text -> millis("timeout", text));
    static final Option<Optional<String>> MEMORY =
            Option.value("--memory", "SIZE", "The heap for plugins, such as 256m or 4g.", Options::heapSize);
    static final Option<Boolean> IN_PROCESS =
            Option.flag("--in-process", "Run plugins in this JVM, for a debugger: no isolation.");
    static final Option<Optional<Integer>> PART = Option.number("--part", "1|2", "Only this part.", 1, 2, "1 or 2");
    static final Option<Optional<String>> SOURCE =
            Option.text("--source", "SOURCE", "Of several solutions of a day, only this one, as list names it.");
    static final Option<Map<String, String>> CONSTANTS =
            Option.values("--option", "KEY=VALUE", "A constant for the parts to read. Repeatable.", Options::constants);
    static final Option<Boolean> JSON =
            Option.flag("--json", "Print one JSON object, and nothing else, on standard output.");
    static final Option<Boolean> MARKDOWN =
            Option.flag("--markdown", "Print a table for a README, with stars, times and links.");
    static final Option<Boolean> REPLACE =
            Option.flag("--replace", "With --accept: overwrite recorded answers that differ.");
    static final Option<Boolean> YES = Option.flag("--yes", "Do not ask first.");

    static final List<Option<?>> OF_EVERY_COMMAND = List.of(PLUGINS, CLASSPATH, TIMEOUT, MEMORY, IN_PROCESS, VERBOSE);

    private static final long USUAL_TIMEOUT_MILLIS = 60_000;
    private static final long LEAST_MEMORY = 8L << 20;

    private Options() {}

    /** Where the command line is silent, the settings speak; but in process a debugger may hold a call for any time. */
    public static HostOptions hostOptions(Arguments arguments, Settings settings) {
        boolean verbose = arguments.get(VERBOSE);
        if (arguments.get(IN_PROCESS)) {
            return new HostOptions(arguments.get(TIMEOUT).orElse(HostOptions.NO_TIMEOUT), "", verbose, true);
        }
        return new HostOptions(
                arguments
                        .get(TIMEOUT)
                        .or(() -> settings.get("timeout", text -> millis("timeout", text)))
                        .orElse(USUAL_TIMEOUT_MILLIS),
                arguments
                        .get(MEMORY)
                        .or(() -> settings.get("memory", Options::heapSize))
                        .orElse(""),
                verbose,
                false);
    }

    static long millis(String what, String seconds) {
        String number = seconds.replaceFirst("(?i) ?(s|secs?|seconds?)$", "");
        if (!number.matches("\\d{1,7}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(number) == 0) {
            throw new UserError("The " + what + " must be a positive number of seconds, not \"" + seconds + "\".");
        }
        return (long) Math.ceil(Double.parseDouble(number) * 1000);
    }

    private static String heapSize(String size) {
        Matcher parts = Pattern.compile("(\\d{1,9}) ?([kmg])i?b?").matcher(size.toLowerCase(Locale.ROOT));
        if (!parts.matches() || HostOptions.bytesOf(parts.group(1) + parts.group(2)) < LEAST_MEMORY) {
            throw new UserError("The memory must be a size of at least 8m, such as 256m or 4g, not \"" + size + "\".");
        }
        return parts.group(1) + parts.group(2);
    }

    private static Map<String, String> constants(List<String> texts) {
        Map<String, String> constants = new HashMap<>();
        for (String text : texts) {
            int equals = text.indexOf('=');
            if (equals < 1) {
                throw new UserError("--option takes KEY=VALUE, not \"" + text + "\".");
            }
            constants.put(text.substring(0, equals), text.substring(equals + 1));
        }
        return constants;
    }
}
