package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A Java file of the user's.
 *
 * @param shownAs what messages call it
 */
public record SourceFile(Path path, String shownAs) {
    public static SourceFile in(Workspace workspace, Path path) {
        return new SourceFile(path, workspace.display(path));
    }

    /** Tells whether a file may declare a class, which {@code package-info.java} and its like do not. */
    public static boolean isSource(Path file) {
        return file.toString().endsWith(".java") && !file.toString().endsWith("-info.java");
    }

    /** Tells by its folder or its name whether the file of a class is a test, be it Java, Kotlin or compiled. */
    public static boolean isTest(String path) {
        return path.replace('\\', '/').matches("(.*/)?(tests?/.*|(Test[A-Z]\\w*|\\w*Tests?)\\.\\w+)");
    }

    // Written out because the generated methods are linked on first use, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    /** Returns the file's name without its extension. */
    public String stem() {
        return String.valueOf(path.getFileName()).replace(".java", "");
    }

    /**
     * Reads the file as it is now.
     *
     * @throws PluginException if it cannot be read
     */
    public SourceText read() {
        try {
            return new SourceText(TextFiles.decode(path));
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("read", shownAs, e).text());
        }
    }

    /** Returns no text for a file that cannot be read. Whatever needs the file reports that when it is compiled. */
    public SourceText readOrEmpty() {
        try {
            return read();
        } catch (PluginException unreadable) {
            return SourceText.of("");
        }
    }
}
