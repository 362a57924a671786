package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds to {@code tinsel.properties}, and leaves every byte that is there as it is. */
public final class SettingsEditor {
    private SettingsEditor() {}

    /** Puts an item first in a setting's list, on a line of its own. A setting that is missing is added at the end. */
    public static void prepend(Workspace workspace, Settings settings, String key, String item) {
        Path file = workspace.resolve(Settings.FILE);
        try {
            byte[] saved = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
            Charset own = TextFiles.charsetOf(saved);
            // Read as Latin-1, any bytes come back as they were, even those that are not UTF-8.
            Charset charset = own.equals(UTF_8) ? ISO_8859_1 : own;
            String added = new String(item.getBytes(own), charset);
            SafeFiles.replace(
                    file,
                    with(new String(saved, charset), settings.lineOf(key), key, added)
                            .getBytes(charset));
        } catch (IOException e) {
            throw UserError.cannot("write", Settings.FILE, e);
        }
    }

    private static String with(String text, int line, String key, String item) {
        String lineEnd = TextFiles.lineEndOf(text);
        if (line == 0) {
            return text + (text.isEmpty() || text.endsWith("\n") ? "" : lineEnd) + key + " = " + item + lineEnd;
        }
        Matcher start = Pattern.compile("(?:[^\r\n]*+(?:\r{0,2}\n|\r)){" + (line - 1) + "}.*?(?i:" + key
                        + ")[^\\s=:]*\\h*[=:]?\\h*\\[?")
                .matcher(text);
        if (!start.lookingAt()) {
            throw new UserError(
                    Settings.FILE + " has changed meanwhile. Put this first in its " + key + " setting: " + item);
        }
        return start.group() + item + ", \\" + lineEnd + "    " + text.substring(start.end());
    }
}
