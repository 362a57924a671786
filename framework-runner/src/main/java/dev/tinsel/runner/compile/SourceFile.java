package dev.tinsel.runner.compile;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.TextFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A source file in a folder of plugins.
 *
 * @param shownAs what messages call it
 */
public record SourceFile(Path path, String shownAs) {
    /** Returns the text, with a stand-in for each byte that is not UTF-8: those are mostly in comments. */
    public String read() {
        try {
            try {
                return TextFiles.read(path);
            } catch (CharacterCodingException legacy) {
                return Files.readString(path, StandardCharsets.ISO_8859_1);
            }
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("read", shownAs, e).text());
        }
    }
}
