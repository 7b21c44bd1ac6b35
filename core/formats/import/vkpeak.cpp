#include "core/formats/import/readers.h"
#include "core/formats/import/rowlog.h"
#include "core/model/notes/phrase.h"

namespace clgauge::importing {
namespace {

// Some of these rows count otherwise than the test that they are named after. restateImport() sees to them.
class VkpeakText : public RowLog
{
public:
    explicit VkpeakText(Findings& allFindings)
        : RowLog(labels(),
                 {{"fp32-scalar", "fp32.x1"},
                  {"fp32-vec4", "fp32.x4"},
                  {"fp16-scalar", "fp16.x1"},
                  {"fp16-vec4", "fp16.x4"},
                  {"fp16-matrix", "matrix.fp16"},
                  {"fp64-scalar", "fp64.x1"},
                  {"fp64-vec4", "fp64.x4"},
                  {"int32-scalar", "int.i32.x1"},
                  {"int32-vec4", "int.i32.x4"},
                  {"int16-scalar", "int.i16.x1"},
                  {"int16-vec4", "int.i16.x4"},
                  {"int64-scalar", "int.i64.x1"},
                  {"int64-vec4", "int.i64.x4"},
                  {"int8-dotprod", "int.dot8"},
                  {"int8-matrix", "matrix.int8"},
                  {"bf16-dotprod", "bf16.dot"},
                  {"bf16-matrix", "matrix.bf16"},
                  {"fp8-matrix", "matrix.fp8.e4m3"},
                  {"bf8-matrix", "matrix.fp8.e5m2"},
                  {"fp6-matrix", "matrix.fp6.e2m3"},
                  {"bf6-matrix", "matrix.fp6.e3m2"},
                  {"fp4-matrix", "matrix.fp4"},
                  {"copy-h2h", "transfer.host"},
                  {"copy-h2d", "transfer.write.mapped"},
                  {"copy-d2h", "transfer.read.mapped"},
                  {"copy-d2d", "bandwidth.copy"}},
                 allFindings)
    {
    }

private:
    static const QRegularExpression& labels()
    {
        static const QRegularExpression pattern(
            R"((?:(?<row>(?:fp|bf|int)\d\d?-(?:scalar|vec4|matrix|dotprod)|copy-[hd]2[hd])|(?<device>device)|(?<driver>driver))\s*+[=|])");
        return pattern;
    }

    bool takeHeader(const Label& label) override
    {
        // These two words stand in many other texts.
        if (!next().is(u"row") && !(label.is(u"device") && next().is(u"driver")))
            return false;
        beginHeaderLine(label.is(u"device") ? 0 : 1);
        (label.is(u"device") ? draft.device.name : draft.driver.version) =
            label.is(u"device") ? firstName(label) : label.name();
        return true;
    }

    bool takeRow(const Label& label) override
    {
        const bool isTaken = RowLog::takeRow(label);
        const auto figure = Figure::at(label.gap);
        if (figure && figure->value == 0 && !draft.isEmpty() && draft.results.last().status() == Status::Implausible)
            draft.results.last().readings = {{.status = Status::Unsupported, .note = Phrase::VkpeakZero}};
        return isTaken;
    }

    void deliver() override
    {
        draft.tool.name = QStringLiteral("vkpeak");
        draft.driver.api = Api::Vulkan;
        // The driver's name for itself, then its version: "radv / Mesa 25.1.4".
        if (const qsizetype slash = draft.driver.version.indexOf(u" / "); slash > 0) {
            draft.device.platform = draft.driver.version.left(slash);
            draft.driver.version.remove(0, slash + 3);
        }
        if (!draft.isEmpty())
            findings.add(draft);
    }
};

} // namespace

void readVkpeak(Findings& findings)
{
    VkpeakText(findings).read();
}

} // namespace clgauge::importing
