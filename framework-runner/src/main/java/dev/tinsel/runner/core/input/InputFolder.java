package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.inject.Inject;

/** Makes the place where a day's input goes, and keeps git away from the inputs, which the site asks not to publish. */
public final class InputFolder {
    private static final String OWN_FOLDER = "inputs";

    private final Workspace workspace;
    private final WorkspaceInputs own;
    private final Terminal terminal;

    @Inject
    InputFolder(Workspace workspace, WorkspaceInputs own, Terminal terminal) {
        this.workspace = workspace;
        this.own = own;
        this.terminal = terminal;
    }

    /** Returns the path that a new input of a day gets. */
    public String pathOf(Day day) {
        return own.paths(day).get(0);
    }

    public boolean lacks(Day day) {
        return own.find(day).isEmpty();
    }

    /** Makes the folder for a day's input, and keeps that out of git. */
    public void prepare(Day day) {
        try {
            Files.createDirectories(workspace.resolve(pathOf(day)).getParent());
        } catch (IOException e) {
            throw UserError.cannot("make the folder for", pathOf(day), e);
        }
        keepOutOfGit(day);
    }

    /** Has git ignore a day's input, be it there or still to come, and all others that are in the workspace. */
    public void keepOutOfGit(Day day) {
        List<String> inputs = new ArrayList<>(own.saved());
        inputs.add(own.fileOf(day));
        rulesFor(workspace, inputs).write().forEach(terminal::warn);
    }

    /** Returns the rules that ignore the inputs which are in the workspace, and those to come in Tinsel's own folder. */
    public GitIgnore rules() {
        return rulesFor(workspace, own.saved()).ignoreAllIn(workspace.resolve(OWN_FOLDER), List.of());
    }

    /** Tinsel's own folder is ignored whole. Any other may hold the user's code, so there only each input is. */
    public static GitIgnore rulesFor(Workspace workspace, Collection<String> inputs) {
        GitIgnore rules = new GitIgnore(workspace);
        Path ownFolder = workspace.resolve(OWN_FOLDER);
        for (String input : inputs) {
            Path file = workspace.resolve(input).normalize();
            if (file.startsWith(ownFolder)) {
                rules.ignoreAllIn(ownFolder, List.of(file));
            } else if (!input.endsWith(".java") && !input.endsWith(".kt")) {
                // A star matches a day's code while that is alone in its folder.
                rules.ignore(file);
            }
        }
        return rules;
    }
}
