package dev.tinsel.runner.support.workspace;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A folder of files that can be made again. Each starts with a checksum, so a damaged one counts as missing; a jar is
 * still a jar with those bytes before it. Files that were not written for a month are removed.
 */
public final class CacheFolder {
    private static final long KEPT_MILLIS = 30L * 24 * 60 * 60 * 1000;

    private final Path folder;
    private boolean swept;

    public CacheFolder(Path folder) {
        this.folder = folder;
    }

    public Path pathOf(String name) {
        return folder.resolve(name);
    }

    /** Returns the content, if it is there and whole. */
    public Optional<byte[]> read(String name) {
        try (InputStream in = new FileInputStream(pathOf(name).toFile())) {
            byte[] checksum = in.readNBytes(Long.BYTES);
            byte[] content = in.readAllBytes();
            return Arrays.equals(checksum, checksum(content)) ? Optional.of(content) : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    public Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder);
        Path draft = pathOf(TemporaryNames.name(name));
        try {
            try (OutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(checksum(content));
                out.write(content);
            }
            sweep(draft.toFile().lastModified() - KEPT_MILLIS);
            return Files.move(draft, pathOf(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void sweep(long oldest) {
        if (swept) {
            return;
        }
        swept = true;
        TemporaryNames.sweep(folder, "");
        File[] files = folder.toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.lastModified() < oldest) {
                file.delete();
            }
        }
    }

    private static byte[] checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return ByteBuffer.allocate(Long.BYTES)
                .putInt(content.length + 1)
                .putInt((int) crc.getValue())
                .array();
    }
}
