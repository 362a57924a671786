package dev.tinsel.runner.adopt.program;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * A place where the JDK is about to touch a file or the network: a method's name, with all its overloads that have a
 * path or an address.
 *
 * @param argument which of the method's paths or addresses, counted from 0, or {@link #RECEIVER}
 */
record Hook(Class<?> owner, String method, int argument, Access access) {
    /** The object that the method is called on. */
    static final int RECEIVER = -1;

    /**
     * Returns them all. No JDK has every method that is named here.
     *
     * @param folder any folder that exists
     */
    static List<Hook> all(Path folder) throws IOException, ClassNotFoundException {
        List<Hook> hooks = new ArrayList<>();
        add(hooks, FileInputStream.class, 0, Access.READ, "<init>");
        add(hooks, FileOutputStream.class, 0, Access.WRITE, "<init>");
        add(hooks, RandomAccessFile.class, 0, Access.OPEN, "<init>");

        add(hooks, File.class, RECEIVER, Access.LOCATE, "getAbsolutePath");
        add(hooks, File.class, RECEIVER, Access.LOOK, "exists isFile isDirectory canRead canWrite length lastModified");
        add(hooks, File.class, RECEIVER, Access.LOOK, "getCanonicalPath");
        add(hooks, File.class, RECEIVER, Access.LIST, "list listFiles");
        add(hooks, File.class, RECEIVER, Access.ALTER, "mkdir createNewFile setLastModified");
        add(hooks, File.class, RECEIVER, Access.ALTER, "setReadOnly setReadable setWritable setExecutable");
        add(hooks, File.class, RECEIVER, Access.WRITE, "delete renameTo");
        add(hooks, File.class, 0, Access.WRITE, "renameTo");
        add(hooks, File.class, 0, Access.ALTER, "createTempFile");

        add(hooks, folder.getClass(), RECEIVER, Access.LOCATE, "toAbsolutePath");
        add(hooks, folder.getClass(), RECEIVER, Access.LOOK, "toRealPath");
        add(hooks, Files.class, 0, Access.ALTER, "getFileAttributeView");
        for (Class<?> owner : fileSystemClasses(folder)) {
            add(hooks, owner, 0, Access.OPEN, "newByteChannel newFileChannel newAsynchronousFileChannel");
            add(hooks, owner, 0, Access.LOOK, "checkAccess exists isDirectory isRegularFile isReadable isWritable");
            add(hooks, owner, 0, Access.LOOK, "readAttributes readAttributesIfExists");
            add(hooks, owner, 0, Access.LIST, "newDirectoryStream");
            add(hooks, owner, 0, Access.READ, "copy");
            add(hooks, owner, 0, Access.ALTER, "createDirectory setAttribute");
            add(hooks, owner, 0, Access.WRITE, "delete deleteIfExists deleteFile deleteDirectory move");
            add(hooks, owner, 0, Access.WRITE, "createLink createSymbolicLink");
            add(hooks, owner, 1, Access.WRITE, "copy move");
            // A link must lead to the day's own copy of a file, or a write through it would reach the user's.
            add(hooks, owner, 1, Access.ALTER, "createLink createSymbolicLink");
        }

        add(hooks, ProcessBuilder.class, RECEIVER, Access.LOCATE, "start");
        for (String name :
                List.of("Net", "UnixDomainSockets", "AsynchronousSocketChannelImpl", "DatagramChannelImpl")) {
            add(hooks, Class.forName("sun.nio.ch." + name, false, null), 0, Access.CONNECT, "connect send");
        }
        return hooks;
    }

    /** Returns the classes behind {@link Files} on this system. */
    private static List<Class<?>> fileSystemClasses(Path folder) throws IOException {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> type = folder.getFileSystem().provider().getClass();
                type != FileSystemProvider.class;
                type = type.getSuperclass()) {
            classes.add(type);
        }
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            if (listing instanceof SecureDirectoryStream) {
                classes.add(listing.getClass());
            }
        }
        return classes;
    }

    private static void add(List<Hook> hooks, Class<?> owner, int argument, Access access, String methods) {
        for (String method : methods.split(" ", -1)) {
            hooks.add(new Hook(owner, method, argument, access));
        }
    }
}
