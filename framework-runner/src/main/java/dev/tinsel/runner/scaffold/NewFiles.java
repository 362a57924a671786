package dev.tinsel.runner.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import javax.inject.Inject;

/** Creates files in the workspace, given their paths from it, and never over anything. */
public final class NewFiles {
    private final Workspace workspace;

    @Inject
    NewFiles(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Tells whether a path is taken, be it by a broken link. */
    public boolean exists(String path) {
        return Files.exists(workspace.resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    void create(String path, String text) {
        create(path, text.getBytes(UTF_8));
    }

    public void createIfMissing(String path, byte[] content) {
        if (!exists(path)) {
            create(path, content);
        }
    }

    void create(String path, byte[] content) {
        try {
            SafeFiles.create(workspace.resolve(path), content);
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }
}
