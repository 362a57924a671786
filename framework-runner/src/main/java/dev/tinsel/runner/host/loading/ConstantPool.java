package dev.tinsel.runner.host.loading;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Lists the fields and methods that a class file refers to. The tags are those of the JVM specification, 4.4. */
final class ConstantPool {
    record Member(String owner, String name, String descriptor) {}

    private ConstantPool() {}

    /** Returns nothing for a class file with constants that are newer than this code; loading it will tell more. */
    static List<Member> membersUsedBy(byte[] classFile) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
        in.skipNBytes(8);
        int count = in.readUnsignedShort();
        String[] texts = new String[count];
        int[] first = new int[count];
        int[] second = new int[count];
        List<Integer> references = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[i] = in.readUTF();
                case 7, 8, 16, 19, 20 -> first[i] = in.readUnsignedShort();
                case 3, 4, 9, 10, 11, 12, 17, 18 -> {
                    first[i] = in.readUnsignedShort();
                    second[i] = in.readUnsignedShort();
                }
                case 15 -> in.skipNBytes(3);
                case 5, 6 -> {
                    in.skipNBytes(8);
                    i++;
                }
                default -> {
                    return List.of();
                }
            }
            if (tag >= 9 && tag <= 11) {
                references.add(i);
            }
        }
        return references.stream()
                .map(i -> new Member(texts[first[first[i]]], texts[first[second[i]]], texts[second[second[i]]]))
                .toList();
    }
}
