package dev.tinsel.runner.core.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.inject.Inject;

/** Makes the place where a day's input goes, and keeps git away from it. */
public final class InputFolder {
    private final Workspace workspace;
    private final WorkspaceInputs own;

    @Inject
    InputFolder(Workspace workspace, WorkspaceInputs own) {
        this.workspace = workspace;
        this.own = own;
    }

    /** Returns the path that a new input of a day gets. */
    public String pathOf(Day day) {
        return own.paths(day).get(0);
    }

    public boolean lacks(Day day) {
        return own.find(day).isEmpty();
    }

    /** Tinsel's own folder is ignored whole. Any other may hold the user's code, so there only the one file is. */
    public void prepare(Day day) {
        Path file = workspace.resolve(pathOf(day));
        boolean ours = file.startsWith(workspace.resolve("inputs"));
        Path ignore = ours ? workspace.resolve("inputs/.gitignore") : file.resolveSibling(".gitignore");
        String rule = ours ? "*" : "/" + String.valueOf(file.getFileName()).replaceAll("[\\[\\]*?\\\\]", "\\\\$0");
        try {
            Files.createDirectories(file.getParent());
            String rules = Files.exists(ignore) ? Files.readString(ignore, ISO_8859_1) : "";
            if (rules.lines().noneMatch(rule::equals)) {
                String lead = rules.isEmpty() || rules.endsWith("\n") ? "" : "\n";
                Files.writeString(ignore, lead + rule + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            throw UserError.cannot("make the folder for", pathOf(day), e);
        }
    }
}
