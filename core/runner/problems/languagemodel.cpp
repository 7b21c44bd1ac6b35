#include "core/runner/problems/languagemodel.h"

#include <bit>
#include <numeric>

namespace clgauge::problems {
namespace {

constexpr qint64 prefillRowPeriod = 24;
constexpr qint64 prefillTokenPeriod = 37;
constexpr qint64 distinctQueries = 48;

// Rows of blocks of 32 small integers, each block with a scale.
struct Blocks {
    Blocks(quint32 seed, qint64 count, int lowest, int span)
    {
        for (const quint32 word : randomWords(seed, 32 * count))
            numbers.push_back(static_cast<int>(word % span) + lowest);
        for (const quint32 word : randomWords(seed + 1, count))
            scales.push_back(static_cast<float>(word % 7 + 1) / 16);
    }

    // The lowest bytes of four numbers.
    quint32 wordAt(qint64 first, int addend = 0) const
    {
        quint32 word = 0;
        for (int i = 0; i < 4; ++i)
            word |= quint32{static_cast<quint8>(numbers[first + i] + addend)} << 8 * i;
        return word;
    }

    const int* begin(qint64 block) const { return &numbers[32 * block]; }

    std::vector<int> numbers;
    std::vector<float> scales;
};

} // namespace

harness::Ladder Prefill::ladder(const harness::DeviceLimits& limits)
{
    constexpr qint64 blocks = 32;
    harness::Ladder ladder = harness::Ladder::doubling(limits, 2 * tileSide, harness::mebibyte,
                                                       {4 * wordsPerWeightBlock * blocks, 4 * tokenCount});
    for (harness::Amount& rung : ladder.rungs)
        rung.iterations = blocks;
    ladder.rungs = QList<harness::Amount>{{tileSide, 2}, {tileSide, 8}, {tileSide, blocks}} + ladder.rungs;
    ladder.preferredSize = 2 * tileSide;
    return ladder;
}

Prefill::Prefill(qint64 blocks)
{
    const Blocks rows(22, prefillRowPeriod * blocks, -8, 16);
    for (qint64 block = 0; block < prefillRowPeriod * blocks; ++block) {
        for (qint64 first = 32 * block; first < 32 * block + 16; first += 4)
            weights.push_back(rows.wordAt(first, 8) | rows.wordAt(first + 16, 8) << 4);
        weights.push_back(std::bit_cast<quint32>(rows.scales[block]));
    }

    const Blocks activations(24, prefillTokenPeriod * blocks, -127, 255);
    for (qint64 i = 0; i < tokenCount * blocks; ++i) {
        const qint64 block = i % (prefillTokenPeriod * blocks);
        for (int word = 0; word < 8; ++word)
            tokens.push_back(activations.wordAt(32 * block + 4 * word));
        const float scale = activations.scales[block];
        const auto sum = static_cast<float>(std::reduce(activations.begin(block), activations.begin(block) + 32));
        tokens.insert(tokens.end(), {std::bit_cast<quint32>(scale), std::bit_cast<quint32>(scale * sum)});
    }

    results.resize(prefillRowPeriod * tokenCount);
    for (qint64 i = 0; i < std::ssize(results); ++i) {
        for (qint64 k = 0; k < blocks; ++k) {
            const qint64 row = i / tokenCount * blocks + k;
            const qint64 token = i % tokenCount % prefillTokenPeriod * blocks + k;
            const int products = std::inner_product(rows.begin(row), rows.begin(row) + 32, activations.begin(token), 0);
            results[i] += rows.scales[row] * activations.scales[token] * static_cast<float>(products);
        }
    }
}

harness::Ladder Attention::ladder(const harness::DeviceLimits& limits)
{
    harness::Ladder ladder =
        harness::Ladder::doubling(limits, 1024, 4 * harness::mebibyte, {4 * headSize, 4 * headSize});
    for (harness::Amount& rung : ladder.rungs)
        rung.iterations = 256;
    ladder.rungs = QList<harness::Amount>{{512, 8}, {512, 64}} + ladder.rungs;
    ladder.preferredSize = 1024;
    return ladder;
}

// Each key weighs many times the tolerance for some query.
Attention::Attention(qint64 keyCount)
    : queries(randomReals<float>(26, distinctQueries * headSize))
    , keys(randomReals<float>(27, keyCount * headSize))
    , values(randomReals<float>(28, keyCount * headSize))
    , results{std::vector<double>(queries.size()), 2e-4}
{
    for (qint64 first = 0; first < std::ssize(queries); first += headSize) {
        const std::vector<double> weights = tabulated<double>(keyCount, [&](qint64 key) {
            return std::exp(std::inner_product(&queries[first], &queries[first] + headSize, &keys[key * headSize], 0.0)
                            / std::sqrt(headSize));
        });
        const double total = std::reduce(weights.begin(), weights.end());
        for (qint64 i = 0; i < std::ssize(values); ++i)
            results.expected[first + i % headSize] += weights[i / headSize] / total * values[i];
    }
    // A period of whole work-groups, so that equal inputs meet in equal lanes of a vectorised function.
    results.expected =
        tabulated<double>(3 * 256 * headSize, [&](qint64 i) { return results.expected[i % std::ssize(queries)]; });
}

} // namespace clgauge::problems
