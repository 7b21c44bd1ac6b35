// Like controlflow.cl, this is compiled by the host too.

// == privateArray
uint privateArray(uint x, uint y, uint z)
{
    uint table[37];
    for (uint i = 0; i < 37; ++i)
        table[i] = x * i + y;
    uint at = z % 37;
    for (uint step = 0; step < 12; ++step) {
        const uint next = (table[at] >> 7) % 37;
        table[next] ^= table[at] + step;
        table[3] += table[next];
        at = next;
    }
    return table[at] + table[3] + table[36];
}

// == privateBytes
uint privateBytes(uint x, uint y, uint z)
{
    uchar bytes[13] = {1, 2, 3};
    short grid[3][5] = {{-7}, {0, 300}};
    for (uint step = 0; step < 9; ++step) {
        bytes[x % 13] += (uchar)y;
        grid[y % 3][z % 5] ^= (short)(bytes[z % 13] * 129);
        x = x / 3 + (uint)grid[x % 3][step % 5];
        y = y * 5 + bytes[step];
        z += z >> 3;
    }
    return x + bytes[12] + (uint)grid[2][4];
}

// == privateSort
uint privateSort(uint x, uint y, uint z)
{
    int keys[9];
    const int count = 2 + (int)(z & 7);
    for (int i = 0; i < count; ++i) {
        const int key = (int)(x = x * 69069 + y);
        int at = i;
        for (; at > 0 && keys[at - 1] > key; --at)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
    return (uint)keys[0] + 3 * (uint)keys[count / 2] + 5 * (uint)keys[count - 1];
}

// == paddedStructs
typedef struct {
    uchar tag;
    uint number;
    short pair[3];
    uchar last;
} Padded;

typedef struct {
    ushort count;
    Padded items[3];
} Shelf;

Padded changed(Padded item, uint by)
{
    item.tag += (uchar)by;
    item.pair[by % 3] ^= (short)(by >> 8);
    item.number = item.number * 3 + item.last;
    return item;
}

uint paddedStructs(uint x, uint y, uint z)
{
    const Padded first = {(uchar)x, y, {(short)z, -2, 3}, (uchar)(z >> 16)};
    Shelf shelf = {(ushort)y, {first, changed(first, x), changed(first, y)}};
    const Shelf copy = shelf;
    shelf.items[x % 3] = changed(shelf.items[y % 3], z);
    const Padded chosen = z & 1 ? shelf.items[z % 3] : copy.items[x % 3];
    return chosen.tag + chosen.number + (uint)chosen.pair[y % 3] + chosen.last + copy.count + first.tag
           + (uint)sizeof(Shelf);
}

// == packedStructs
typedef struct __attribute__((packed)) {
    uchar tag;
    uint number;
    ushort small;
} Packed;

uint packedStructs(uint x, uint y, uint z)
{
    Packed items[3] = {{(uchar)x, y, (ushort)z}, {(uchar)y, z, (ushort)x}, {(uchar)z, x, (ushort)y}};
    items[x % 3].number += items[y % 3].small;
    const uchar* bytes = (const uchar*)items;
    return items[z % 3].number + bytes[y % 21] + 256 * bytes[z % 21] + (uint)sizeof items;
}

// == unions
typedef union {
    uint words[2];
    short halves[4];
    uchar bytes[8];
} Overlay;

uint unions(uint x, uint y, uint z)
{
    Overlay overlay;
    overlay.words[0] = x;
    overlay.words[1] = y;
    overlay.bytes[z & 7] = (uchar)(z >> 8);
    const uint between = overlay.words[z >> 3 & 1];
    overlay.halves[y & 3] ^= (short)x;
    return between + overlay.words[0] * 3 + overlay.bytes[x & 7] + (uint)overlay.halves[3];
}

// == privateAliases
uint addThrough(uint* first, uint* second, uchar* byte)
{
    *first += 5;
    *second *= 3;
    *byte ^= 0x55;
    return *first - (*second >> 1);
}

uint privateAliases(uint x, uint y, uint z)
{
    uint cells[4] = {x, y, z, 7};
    uint* chosen = x & 4 ? &y : &cells[x & 3];
    const uint result = addThrough(chosen, &cells[y & 3], (uchar*)cells + (z & 15));
    // The ranges overlap, so each round must see what the last one wrote.
    uint* to = cells + (z >> 4 & 1);
    const uint* from = cells + (z >> 5 & 1);
    for (int i = 0; i < 3; ++i)
        to[i] += from[i];
    return result + cells[0] + 3 * cells[1] + 5 * cells[2] + 7 * cells[3] + y;
}
