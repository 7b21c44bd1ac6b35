#include "core/protocol/messages.h"

#include "core/model/json/schema.h"

#include <QJsonDocument>

namespace clgauge {

void fields(auto& io, json::Is<Neighbour> auto& program)
{
    io("name", program.name);
    io("cardShare", program.cardShare);
    io("cardBytes", program.cardBytes);
    io("hostShare", program.hostShare);
}

} // namespace clgauge

namespace clgauge::protocol {

void fields(auto& io, json::Is<ListDevices> auto& message)
{
    io("library", message.library);
    io("api", message.api);
}

void fields(auto& io, json::Is<OpenDevice> auto& message)
{
    io("index", message.index);
    io("name", message.name);
    io("sensors", message.sensors);
    io("listed", message.listed);
    io("library", message.library);
    io("buildId", message.buildId);
    io("driverVersion", message.driverVersion);
    io("api", message.api);
}

void fields(auto& io, json::Is<Share> auto& share)
{
    io("index", share.index);
    io("count", share.count);
}

void fields(auto& io, json::Is<Loss> auto& loss)
{
    io("suspects", loss.suspects);
    io("status", loss.status);
    textFields(io, "note", "noteCode", loss.note);
    io("log", loss.log);
}

void fields(auto& io, json::Is<Stress> auto& message)
{
    io("seconds", message.seconds);
    io("duty", message.duty);
    io("restSeconds", message.restSeconds);
    io("beginsPhase", message.beginsPhase);
    io("memoryLimitBytes", message.memoryLimitBytes);
    io("freeBytes", message.freeBytes);
}

void fields(auto& io, json::Is<Stressed> auto& message)
{
    io("work", message.work);
    io("seconds", message.seconds);
    io("checkedWork", message.checkedWork);
    io("faults", message.faults);
    io("memory", message.memory);
    io("counters", message.counters);
}

void fields(auto& io, json::Is<Measure> auto& message)
{
    io.required("id", message.id);
    io("tuning", message.tuning);
    io("revision", message.revision);
    io("settled", message.settled);
    io("losses", message.losses);
    io("share", message.share);
    io("stress", message.stress);
    io("avoidedKeys", message.avoidedKeys);
}

void fields(auto& io, json::Is<Compile> auto& message)
{
    io("tests", message.tests);
}

void fields(auto& io, json::Is<ListedDevice> auto& message)
{
    io("device", message.device);
    io("driverVersion", message.driverVersion);
    io("capabilities", message.capabilities);
    io("board", message.board);
}

void fields(auto& io, json::Is<Devices> auto& message)
{
    io("platforms", message.platforms);
    io("devices", message.devices);
    io("libraryPath", message.libraryPath);
    io("buildId", message.buildId);
    io("problem", message.problem);
    io("impostor", message.impostor);
}

void fields(auto& io, json::Is<LookAround> auto& message)
{
    io("card", message.card);
}

void fields(auto& io, json::Is<Watch> auto& message)
{
    io("card", message.card);
}

void fields(auto& io, json::Is<Neighbours> auto& message)
{
    io("programs", message.programs);
}

void fields(auto& io, json::Is<Opened> auto& message)
{
    io("board", message.board);
}

void fields(auto& io, json::Is<Refused> auto& message)
{
    textFields(io, "reason", "reasonCode", message.reason);
}

void fields(auto& io, json::Is<Progress> auto& message)
{
    io("attempt", message.attempt);
    io("tuning", message.tuning);
    textFields(io, "unadvertised", "unadvertisedCode", message.unadvertised);
    io("suspects", message.suspects);
    io("outcome", message.outcome);
    io("isAllSettled", message.isAllSettled);
    io("optionalKey", message.optionalKey);
}

void fields(auto& io, json::Is<Measured> auto& message)
{
    io.required("id", message.id);
    io.required("reading", message.reading);
    io("tuning", message.tuning);
    io("library", message.library);
    io("needsFreshRunner", message.needsFreshRunner);
    io("stressed", message.stressed);
}

void fields(auto& io, json::Is<StartProgram> auto& message)
{
    io("path", message.path);
    io("arguments", message.arguments);
    io("environment", message.environment);
    io("folder", message.folder);
    io("limitSeconds", message.limitSeconds);
    io("card", message.card);
}

void fields(auto& io, json::Is<Ran> auto& message)
{
    io("cause", message.ending.cause);
    io("code", message.ending.code);
    io("seconds", message.seconds);
    io("output", message.output);
    io("errors", message.errors);
    io("outputHash", message.outputHash);
    io("conditions", message.conditions);
    io("hasLoadedCard", message.hasLoadedCard);
}

void fields(auto& io, json::Is<ForeignKernel> auto& kernel)
{
    io("name", kernel.name);
    io("binaryPath", kernel.binaryPath);
    io("options", kernel.options);
}

void fields(auto& io, json::Is<Inspect> auto& message)
{
    io.required("id", message.id);
    io.required("tuning", message.tuning);
    io("asksDriver", message.asksDriver);
    io("foreign", message.foreign);
    io("mayBuild", message.mayBuild);
}

void fields(auto& io, json::Is<Inspected> auto& message)
{
    io.required("record", message.record);
    io("contents", message.contents);
}

namespace {

// In the order of the variants' alternatives.
constexpr std::array requestNames{"listDevices", "openDevice", "measure",      "inspect",
                                  "lookAround",  "watch",      "startProgram", "compile"};
constexpr std::array replyNames{"devices",   "opened",  "refused",    "progress", "measured",
                                "inspected", "sensors", "neighbours", "ran"};
static_assert(requestNames.size() == std::variant_size_v<Request> && replyNames.size() == std::variant_size_v<Reply>);

template<typename Variant>
QByteArray encodeLine(const Variant& message, const auto& names)
{
    const QJsonValue body = std::visit([](const auto& alternative) { return json::encode(alternative); }, message);
    return QJsonDocument(QJsonObject{{names.at(message.index()), body}}).toJson(QJsonDocument::Compact) + '\n';
}

template<typename Variant, std::size_t index = 0>
std::optional<Variant> decodeObject(const QJsonObject& object, const auto& names)
{
    if constexpr (index == std::variant_size_v<Variant>) {
        return std::nullopt;
    } else {
        const QJsonValue body = object.value(QLatin1String(names[index]));
        if (body.isUndefined())
            return decodeObject<Variant, index + 1>(object, names);
        try {
            return json::decode<std::variant_alternative_t<index, Variant>>(body, names[index]);
        } catch (const Error&) {
            return std::nullopt;
        }
    }
}

} // namespace

QByteArray encode(const Request& request)
{
    return encodeLine(request, requestNames);
}

QByteArray encode(const Reply& reply)
{
    return encodeLine(reply, replyNames);
}

std::optional<Request> decodeRequest(const QByteArray& line)
{
    return decodeObject<Request>(QJsonDocument::fromJson(line).object(), requestNames);
}

std::optional<Reply> decodeReply(const QByteArray& line)
{
    return decodeObject<Reply>(QJsonDocument::fromJson(line).object(), replyNames);
}

QString capLog(const QString& log)
{
    if (log.size() <= maxLogCharacters)
        return log;
    const QString gap = QStringLiteral("\n[...]\n");
    const qsizetype half = (maxLogCharacters - gap.size()) / 2;
    return log.left(half) + gap + log.right(half);
}

} // namespace clgauge::protocol
