package dev.tinsel.runner.core.local;

import dev.tinsel.api.BadInputException;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Request;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts what a plugin threw into words. It runs on the plugin's thread, since even an exception's message is its code. */
final class Failures {
    private static final int MOST_FRAMES = 12;
    private static final int MOST_CAUSES = 4;
    private static final int EXCERPT_RADIUS = 80;

    private Failures() {}

    static Failure of(Request<?> request, String subject, Throwable thrown) {
        if (thrown instanceof BadInputException bad) {
            return new Failure(
                    Failure.Kind.BAD_INPUT, Failure.shorten(String.valueOf(bad.getMessage())), List.of(), place(bad));
        }
        if (thrown instanceof OutOfMemoryError) {
            return Failure.outOfMemory(subject);
        }
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return of(request, subject, thrown.getCause());
        }

        if (thrown instanceof PluginException known) {

            return Failure.of(
                    known.failure().kind(),
                    (request.isLoading() ? "" : subject + " failed. ")
                            + known.failure().message());
        }
        List<String> trace = frames(thrown.getStackTrace());
        String where = trace.isEmpty() ? "" : " (" + trace.get(0) + ")";
        Throwable cause = thrown.getCause();
        for (int i = 0; cause != null && i < MOST_CAUSES && !(thrown instanceof LinkageError); i++) {
            trace.add("caused by " + Failure.shorten(cause.toString()));
            trace.addAll(frames(cause.getStackTrace()));
            cause = cause.getCause();
        }
        return new Failure(Failure.Kind.FAILED, subject + " " + explain(thrown) + where, trace, null);
    }

    /** Returns the frames that are the plugin's: not the JDK's, the API's or the runner's. */
    static List<String> frames(StackTraceElement[] stack) {
        Set<String> frames = new LinkedHashSet<>();
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            boolean ours = type.startsWith("dev.tinsel.api.") || type.startsWith("dev.tinsel.runner.");
            // The classes that the JVM makes for lambdas have no file.
            boolean hidden = type.contains("/");
            if (!ours && !hidden && frame.getModuleName() == null && frames.size() < MOST_FRAMES) {
                frames.add("at " + type + "." + frame.getMethodName() + "(" + frame.getFileName() + ":"
                        + frame.getLineNumber() + ")");
            }
        }
        return new ArrayList<>(frames);
    }

    private static String explain(Throwable thrown) {
        String detail = Failure.shorten(String.valueOf(thrown.getMessage()));
        if (thrown instanceof StackOverflowError) {
            return "ended in a stack overflow: the recursion is endless, or millions of calls deep.";
        }
        if (thrown instanceof UnsupportedClassVersionError) {
            Matcher version = Pattern.compile("version (\\d+)").matcher(detail);
            String needed = version.find() ? " (" + (Integer.parseInt(version.group(1)) - 44) + ")" : "";
            int running = Runtime.version().feature();
            return "failed: it was built for a newer Java" + needed + " than this one (" + running
                    + "), or for preview features. Point JAVA_HOME at a newer JDK, or build it with --release "
                    + running + ".";
        }
        if (thrown instanceof ClassFormatError) {
            return "failed: a class file is corrupt (" + detail + "). Build or copy the plugin again.";
        }
        if (thrown instanceof LinkageError && detail.replace('/', '.').contains("dev.tinsel.api.")) {
            return "failed: it was built for a newer Tinsel API than this one, which lacks " + detail
                    + ". Upgrade Tinsel, or build the plugin against this version.";
        }
        if (thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException) {
            return "failed: the class " + detail.replace('/', '.')
                    + " is missing. Pack its library into the jar, or add it to the classpath setting.";
        }
        return "threw " + Failure.shorten(thrown.toString());
    }

    private static Failure.@Nullable Place place(BadInputException bad) {
        if (bad.line() == 0) {
            return null;
        }
        String line = bad.lineText();
        int at = line.offsetByCodePoints(0, Math.min(bad.column() - 1, line.codePointCount(0, line.length())));
        int from = Math.max(0, at - EXCERPT_RADIUS);
        int to = Math.min(line.length(), at + EXCERPT_RADIUS);
        String lead = from > 0 ? "..." : "";
        String excerpt = lead + line.substring(from, to) + (to < line.length() ? "..." : "");
        return new Failure.Place(bad.line(), bad.column(), excerpt, lead.length() + at - from);
    }
}
