#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/opencl/suite/correctness/compiler/compilerchecks.h"

namespace clgauge::opencl {
namespace {

using Words = std::array<uint, 8>;

// The statement has eight random words in x, and leaves eight in *r.
Check wordsCheck(const char* name, const QString& statement, Words (*onHost)(Words), const Profile& profile,
                 const QString& definitions = {})
{
    using namespace conformance;
    const auto inputs = [] {
        Rows rows(8 * 256);
        std::ranges::generate(rows, [dice = Dice(16)]() mutable { return dice.bits(); });
        return rows;
    };
    const auto reference = [=](Arguments x, Results r) {
        Words words{};
        std::ranges::transform(x, words.begin(), &Number::bits);
        words = onHost(words);
        for (std::size_t i = 0; i < words.size(); ++i)
            r[i].bits(words.at(i));
    };
    Check check = checkOf({name, {{Type::UInt, 8}}, {{Type::UInt, 8}}, inputs, reference}, profile, {{{}, statement}});
    check.definitions = definitions;
    return check;
}

const QString recordTypes = QStringLiteral(R"(typedef struct { char a; short3 b; uchar c; int d; ushort e[3]; } Record;
typedef struct { char a; float3 b; char c; } Spread;
typedef struct { char a; int b __attribute__((aligned(32))); } Aligned;
)");

} // namespace

Checks memoryChecks(const Profile& profile)
{
    Checks checks{
        wordsCheck(
            "structInGlobalMemory",
            "const Record record = ((__global const Record*)in)[i];\n"
            "*r = (uint8)(record.a, record.b.x, record.b.z, record.c, record.d, record.e[0], record.e[2], "
            "record.e[x.s1 % 3]);",
            [](Words w) {
                const std::array e{w[6] & 0xffff, w[6] >> 16, w[7] & 0xffff};
                return Words{static_cast<uint>(static_cast<qint8>(w[0])),
                             static_cast<uint>(static_cast<qint16>(w[2])),
                             static_cast<uint>(static_cast<qint16>(w[3])),
                             w[4] & 0xff,
                             w[5],
                             e[0],
                             e[2],
                             e.at(w[1] % 3)};
            },
            profile, recordTypes),
        wordsCheck(
            "byteStores",
            "*r = x;\n__global uchar* bytes = (__global uchar*)r;\nbytes[16] = 1;\nbytes[x.s0 % 32] ^= "
            "0x80;\nbytes[27] = bytes[3];",
            [](Words w) {
                const uint at = w[0] % 32;
                w[4] = (w[4] & ~0xffU) | 1;
                w.at(at / 4) ^= 0x80U << at % 4 * 8;
                w[6] = (w[6] & 0xffffff) | (w[0] & 0xff000000);
                return w;
            },
            profile),
        wordsCheck(
            "globalAliases",
            "__global uint* words = (__global uint*)r;\n"
            "for (int k = 0; k < 8; ++k)\n    words[k] = x.s7 * k;\n"
            "__global uint* to = words + x.s0 % 4;\n__global const uint* from = words + x.s1 % 4;\n"
            "for (int k = 0; k < 5; ++k)\n    to[k] += from[k] + *from;",
            [](Words w) {
                Words words{};
                for (uint k = 0; k < 8; ++k)
                    words.at(k) = w[7] * k;
                for (uint k = 0; k < 5; ++k)
                    words.at(w[0] % 4 + k) += words.at(w[1] % 4 + k) + words.at(w[1] % 4);
                return words;
            },
            profile),
        wordsCheck(
            "swizzles", "*r = (uint8)(x.odd.wzy, x.hi.even, x.s53, x.lo.hi.x);",
            [](Words w) { return Words{w[7], w[5], w[3], w[4], w[6], w[5], w[3], w[2]}; }, profile),
        wordsCheck(
            "storesIntoSwizzles",
            "uint8 v = x;\nv.s70 = v.s07;\nv.odd.lo = v.s31;\nv.s246 += v.s462;\n*r = v;\n(*r).s5 = 9;",
            [](Words w) { return Words{w[7], w[3], w[2] + w[4], w[1], w[4] + w[6], 9, w[6] + w[2], w[0]}; }, profile),
        wordsCheck(
            "constantTable", "*r = x;\n(*r).s0 = primes[x.s1 % 7];\n(*r).s1 = pairs[x.s2 % 2].y;",
            [](Words w) {
                w[0] = std::array{2, 3, 5, 7, 11, 13, -17}.at(w[1] % 7);
                w[1] = w[2] % 2 ? 400 : 200;
                return w;
            },
            profile,
            "__constant char primes[] = {2, 3, 5, 7, 11, 13, -17};\n__constant short2 pairs[] = {(short2)(100, 200), "
            "(short2)(300, 400)};\n"),
    };
    for (const auto& [expression, size] :
         {std::pair("sizeof(Record)", 32), std::pair("sizeof(Spread)", 48), std::pair("sizeof(Aligned)", 64),
          std::pair("sizeof(char3)", 4), std::pair("sizeof(float16)", 64), std::pair("vec_step(int3)", 4)}) {
        checks << checkOf(conformance::constant(expression, Type::Int, size), profile, {{}});
        checks.last().definitions = recordTypes;
    }
    return checks;
}

} // namespace clgauge::opencl
