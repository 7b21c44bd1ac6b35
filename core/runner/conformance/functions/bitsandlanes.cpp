#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {
namespace {

// Its values are followed by the field's offset and length, as uints.
Function ofField(const char* name, Type type, int values, Type result,
                 Whole (*compute)(Arguments x, int offset, int length))
{
    const auto inputs = [=] {
        Dice dice(13);
        Rows rows;
        for (int row = 0; row < 512; ++row) {
            for (int i = 0; i < values; ++i)
                rows.push_back(dice.bits());
            const int length = row < 64 ? row % 2 * bitCountOf(type) : dice.between(0, bitCountOf(type));
            rows.insert(rows.end(),
                        {static_cast<Bits>(dice.between(0, bitCountOf(type) - length)), static_cast<Bits>(length)});
        }
        return rows;
    };
    const auto reference = [=](Arguments x, Results r) {
        r[0].whole(compute(x, static_cast<int>(x[values].bits), static_cast<int>(x[values + 1].bits)));
    };
    return {name, QList<Operand>(values, {type}) + QList<Operand>(2, {Type::UInt}), {{result}}, inputs, reference};
}

Whole fieldOf(Arguments x, int offset, int length)
{
    return Whole{x[0].bits} >> offset & ((Whole{1} << length) - 1);
}

Function dotProduct(bool packed, bool isFirstSigned, bool isSecondSigned, bool accumulates)
{
    const Type result = integerType(4, isFirstSigned || isSecondSigned);
    const std::array types{integerType(1, isFirstSigned), integerType(1, isSecondSigned)};
    QString name = accumulates ? "dot_acc_sat" : "dot";
    QList<Operand> arguments{{types[0], 4}, {types[1], 4}};
    if (packed) {
        name += QStringLiteral("_4x8packed_%1%2_%3")
                    .arg(isFirstSigned ? "s" : "u", isSecondSigned ? "s" : "u", nameOf(result));
        arguments.fill({Type::UInt});
    }
    if (accumulates)
        arguments.append({result});
    const auto inputs = [=] {
        Dice dice(14);
        const Rows edges = edgesOf(result);
        Rows rows;
        for (int row = 0; row < 512; ++row) {
            for (int i = 0; i < (packed ? 2 : 8); ++i)
                rows.push_back(dice.bits());
            if (accumulates)
                rows.push_back(dice.oneOf(edges));
        }
        return rows;
    };
    const auto reference = [=](Arguments x, Results r) {
        const auto byte = [&](int side, int lane) {
            return Number::wrapped(types.at(side), packed ? x[side].bits >> 8 * lane : x[4 * side + lane].bits).real();
        };
        Real sum = accumulates ? x.back().real() : 0;
        for (int lane = 0; lane < 4; ++lane)
            sum += byte(0, lane) * byte(1, lane);
        r[0].rounded(sum);
    };
    return {name, arguments, {{result}}, inputs, reference, Function::Form::Scalar};
}

} // namespace

Functions bitFieldFunctions(Type type)
{
    return {
        ofField("bitfield_insert", type, 2, type,
                [](Arguments x, int offset, int length) {
                    const Whole mask = ((Whole{1} << length) - 1) << offset;
                    return (x[0].bits & ~mask) | (Whole{x[1].bits & static_cast<Bits>(mask >> offset)} << offset);
                }),
        ofField("bitfield_extract_unsigned", type, 1, integerType(bytesOf(type), false), fieldOf),
        ofField("bitfield_extract_signed", type, 1, integerType(bytesOf(type), true),
                [](Arguments x, int offset, int length) {
                    const Whole sign = Whole{1} << length >> 1;
                    return (fieldOf(x, offset, length) ^ sign) - sign;
                }),
        functionOf("bit_reverse", type, 1,
                   [=](Arguments x, Results r) {
                       Bits reversed = 0;
                       for (int bit = 0; bit < bitCountOf(type); ++bit)
                           reversed = reversed << 1 | (x[0].bits >> bit & 1);
                       r[0].bits(reversed);
                   }),
    };
}

Functions dotProducts(bool packed)
{
    Functions functions;
    for (int variant = 0; variant < 8; ++variant)
        functions << dotProduct(packed, variant & 1, variant & 2, variant & 4);
    return functions;
}

Function shuffling(Type type, int from, int to, int sources)
{
    const auto inputs = [=] {
        Dice dice(15);
        Rows rows;
        for (int row = 0; row < 64; ++row) {
            for (int i = 0; i < sources * from; ++i)
                rows.push_back(isFloat(type) ? Number::rounded(type, dice.scaled(-10, 10)).bits : dice.bits());
            for (int i = 0; i < to; ++i)
                rows.push_back(dice.bits());
        }
        return rows;
    };
    const auto reference = [=](Arguments x, Results r) {
        for (int lane = 0; lane < to; ++lane)
            r[lane].bits(x[x[sources * from + lane].bits % (sources * from)].bits);
    };
    return {sources == 1 ? "shuffle" : "shuffle2",
            QList<Operand>(sources, {type, from}) << Operand{integerType(bytesOf(type), false), to},
            {{type, to}},
            inputs,
            reference,
            Function::Form::Scalar};
}

} // namespace clgauge::conformance
