package dev.tinsel.runner.cli;

import dev.tinsel.runner.host.LocalHost;
import dev.tinsel.runner.worker.Limits;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.UserError;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says about a {@link Session}. Where it is silent, the settings speak.
 *
 * @param inputs what {@code --input} names
 * @param fetch whether a missing input is downloaded
 * @param samples whether a sample may stand in for a missing input
 */
public record Options(
        List<String> pluginFolders,
        List<String> classpath,
        @Nullable String timeout,
        @Nullable String memory,
        boolean inProcess,
        boolean verbose,
        List<String> inputs,
        boolean fetch,
        boolean samples) {

    private static final long USUAL_TIMEOUT_MILLIS = 60_000;
    private static final long LEAST_MEMORY = 8L << 20;

    /** In process there is no time-out unless the command line asks for one, since a debugger may hold a call. */
    public Limits limits(Settings settings) {
        String seconds =
                timeout != null || inProcess ? timeout : settings.get("timeout").orElse(null);
        long usual = inProcess ? LocalHost.NO_TIMEOUT : USUAL_TIMEOUT_MILLIS;
        if (inProcess && memory != null) {
            throw new UserError("--memory sizes the worker's heap, and --in-process has no worker. Leave one out.");
        }
        String heap = memory != null ? memory : settings.get("memory").orElse(null);
        return new Limits(
                seconds == null ? usual : millis("timeout", seconds), heap == null ? "" : heapSize(heap), verbose);
    }

    static long millis(String what, String seconds) {
        String number = seconds.endsWith("s") ? seconds.substring(0, seconds.length() - 1) : seconds;
        if (!number.matches("\\d{1,7}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(number) == 0) {
            throw new UserError("The " + what + " must be a positive number of seconds, not \"" + seconds + "\".");
        }
        return (long) Math.ceil(Double.parseDouble(number) * 1000);
    }

    private static String heapSize(String size) {
        Matcher parts = Pattern.compile("(\\d{1,9})([kmg])i?b?").matcher(size.toLowerCase(Locale.ROOT));
        if (!parts.matches()
                || Long.parseLong(parts.group(1)) << (10 * (1 + "kmg".indexOf(parts.group(2)))) < LEAST_MEMORY) {
            throw new UserError("--memory takes a size of at least 8m, such as 256m or 4g, not \"" + size + "\".");
        }
        return parts.group(1) + parts.group(2);
    }
}
