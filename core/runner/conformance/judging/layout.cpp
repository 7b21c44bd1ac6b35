#include "core/runner/conformance/judging/layout.h"

#include "core/runner/conformance/judging/tally.h"

#include <bit>

namespace clgauge::conformance {
namespace {

using Slot = Layout::Slot;

qint64 roundedUp(qint64 number, qint64 unit)
{
    return (number + unit - 1) / unit * unit;
}

// Returns the bytes that a work-item needs.
int place(const QList<Operand>& operands, const Overload& overload, unsigned scalars, bool isArray, QList<Slot>& placed)
{
    int end = 0;
    int alignment = 1;
    std::size_t column = 0;
    for (const Operand& operand : operands) {
        const int lanes = operand.lanes * ((scalars >> placed.size() & 1) ? 1 : overload.width);
        const bool inArray = isArray && placed.isEmpty();
        const int elements = static_cast<int>(std::bit_ceil(static_cast<unsigned>(lanes))) * (inArray ? 4 : 1);
        const int bytes = elements * bytesOf(operand.type);
        const auto offset = static_cast<int>(roundedUp(end, bytes));
        placed.append({operand.type, lanes, offset, inArray ? overload.lead : 0, elements, column, operand.lanes > 1});
        end = offset + bytes;
        alignment = std::max(alignment, bytes);
        column += operand.lanes;
    }
    return static_cast<int>(roundedUp(std::max(end, 1), alignment));
}

// Deals a table's rows out to work-items and their lanes.
struct Dealing {
    Layout layout;
    std::shared_ptr<const Table> table;

    int rowsPerItem() const { return layout.overload.scalarArguments ? 1 : layout.overload.width; }

    std::size_t rowOf(qint64 item, int lane) const
    {
        return static_cast<std::size_t>(rowsPerItem() > 1 ? item * rowsPerItem() + lane : item) % table->rowCount();
    }

    static std::size_t columnOf(const Slot& slot, int lane) { return slot.column + (slot.spansColumns ? lane : 0); }

    void fill(QByteArray& input, qint64 item) const
    {
        for (const Slot& slot : layout.arguments) {
            // A driver may compute the padding of three lanes too, so it must be as harmless as they are.
            const int filled = slot.lanes == 3 && slot.lead == 0 ? 4 : slot.lanes;
            for (int element = 0; element < filled; ++element) {
                const int lane = std::min(element, slot.lanes - 1);
                table->arguments[rowOf(item, lane) * table->argumentLanes + columnOf(slot, lane)].storeAt(
                    input, item * layout.inputBytes + slot.offset + (slot.lead + element) * bytesOf(slot.type));
            }
        }
    }

    // A lane's neighbours may be what spoils it, so a short vector is named whole.
    bool isNamedWhole(const Slot& slot) const
    {
        return slot.spansColumns || (slot.lanes > 1 && rowsPerItem() > 1 && slot.lanes <= 4);
    }

    QString inputOf(qint64 item, int wrongLane) const
    {
        QStringList arguments;
        for (const Slot& slot : layout.arguments) {
            const auto textOf = [&](int lane) {
                return table->arguments[rowOf(item, lane) * table->argumentLanes + columnOf(slot, lane)].text();
            };
            QStringList lanes;
            for (int lane = 0; lane < slot.lanes; ++lane)
                lanes << textOf(lane);
            arguments << (isNamedWhole(slot) ? u'(' + lanes.join(", ") + u')' : textOf(wrongLane));
        }
        return arguments.join(", ");
    }

    void judge(Tally& tally, qint64 item, const Slot& slot) const
    {
        for (int lane = 0; lane < slot.lanes; ++lane) {
            const std::size_t row = rowOf(item, lane);
            const qint64 offset = item * layout.outputBytes + slot.offset + (slot.lead + lane) * bytesOf(slot.type);
            tally.check(table->results[row * table->resultLanes + columnOf(slot, lane)],
                        {.offset = offset, .isSpecial = table->isSpecial[row]}, [&] {
                            const QString index = slot.lanes > 1 ? QStringLiteral("[%1]").arg(lane) : QString();
                            return Circumstances{inputOf(item, lane), (slot.column > 0 ? "*p" : "") + index};
                        });
        }
    }

    // The elements on either side of what was stored.
    void judgeNeighbours(Tally& tally, qint64 item, const Accepted& untouched) const
    {
        const Slot& slot = layout.results.first();
        for (const int element : {slot.lead - 1, slot.lead + slot.lanes + layout.overload.mayFillPadding}) {
            tally.check(untouched, {item * layout.outputBytes + slot.offset + element * bytesOf(slot.type)}, [&] {
                return Circumstances{inputOf(item, 0), QStringLiteral("[%1]").arg(element - slot.lead)};
            });
        }
    }
};

} // namespace

Layout::Layout(const Function& function, const Overload& chosen)
    : overload(chosen)
{
    inputBytes = place(function.arguments, overload, overload.scalarArguments,
                       overload.array == Overload::Array::Argument, arguments);
    outputBytes = place(function.results, overload, 0, overload.array == Overload::Array::Result, results);
}

Trial trialOf(const QString& call, const Layout& layout, const std::shared_ptr<const Table>& table)
{
    const Dealing dealing{layout, table};
    Trial trial{.call = call, .inputBytesPerItem = layout.inputBytes, .outputBytesPerItem = layout.outputBytes};
    trial.items = roundedUp(static_cast<qint64>(table->rowCount()), dealing.rowsPerItem() * trial.groupSize)
                  / dealing.rowsPerItem();
    trial.outputBytes = trial.items * layout.outputBytes;
    trial.output.fill(poisonByte, trial.outputBytes);
    trial.input.fill(poisonByte, trial.items * layout.inputBytes);
    for (qint64 item = 0; item < trial.items; ++item)
        dealing.fill(trial.input, item);

    Accepted untouched(layout.results.first().type);
    untouched.bits(Number::at(untouched.type(), QByteArray(8, poisonByte), 0).bits);
    trial.judge = [dealing, untouched, items = trial.items](const QByteArray&, Tally& tally) {
        for (qint64 item = 0; item < items; ++item) {
            for (const Slot& slot : dealing.layout.results)
                dealing.judge(tally, item, slot);
            if (dealing.layout.overload.array == Overload::Array::Result)
                dealing.judgeNeighbours(tally, item, untouched);
        }
    };
    return trial;
}

} // namespace clgauge::conformance
