#pragma once

#include "core/model/functionoutcome.h"
#include "core/model/json/json.h"

// The part of the run format (schema.h) that holds a conformance test's outcomes.
namespace clgauge {

template<json::Is<quint64> Number>
void hexField(auto& io, const char* key, Number& number)
{
    QString text = QString::number(number, 16);
    io.required(key, text);
    if constexpr (!std::is_const_v<Number>) {
        bool isNumber = false;
        number = text.toULongLong(&isNumber, 16);
        json::expect(isNumber, key);
    }
}

template<json::Is<QByteArray> Bytes>
void hexField(auto& io, const char* key, Bytes& bytes)
{
    QString text = QString::fromLatin1(bytes.toHex());
    io(key, text);
    if constexpr (!std::is_const_v<Bytes>)
        bytes = QByteArray::fromHex(text.toLatin1());
}

void fields(auto& io, json::Is<BitRange> auto& range)
{
    hexField(io, "low", range.low);
    hexField(io, "high", range.high);
}

void fields(auto& io, json::Is<Expectation> auto& expectation)
{
    io("offset", expectation.offset);
    io("bytes", expectation.bytes);
    io("terms", expectation.terms);
    io("accepted", expectation.accepted);
}

void fields(auto& io, json::Is<ReducedSampler> auto& sampler)
{
    io("normalized", sampler.isNormalized);
    io("addressing", sampler.addressing);
    io("filter", sampler.filter);
}

void fields(auto& io, json::Is<ReducedImage> auto& image)
{
    io("type", image.type);
    io("channelOrder", image.channelOrder);
    io("channelType", image.channelType);
    io("region", image.region);
    hexField(io, "pixels", image.pixels);
    io("written", image.isWritten);
    io("sampler", image.sampler);
}

void fields(auto& io, json::Is<PackedCode> auto& code)
{
    io("id", code.id);
    hexField(io, "bytes", code.bytes);
}

void fields(auto& io, json::Is<ShaderConstant> auto& constant)
{
    io("id", constant.id);
    io("value", constant.value);
}

void fields(auto& io, json::Is<ReducedShader> auto& shader)
{
    io("spirv", shader.spirv);
    io("constants", shader.settings.constants);
    io("fullSubgroups", shader.settings.needsFullSubgroups);
    io("subgroupSize", shader.settings.subgroupSize);
    io("pushConstants", shader.pushConstants);
}

void fields(auto& io, json::Is<ReducedCase> auto& reduced)
{
    io("source", reduced.source);
    io("options", reduced.options);
    io("kernel", reduced.kernel);
    io("globalSize", reduced.globalSize);
    io("localSize", reduced.localSize);
    hexField(io, "input", reduced.input);
    hexField(io, "output", reduced.output);
    io("outputBytes", reduced.outputBytes);
    io("image", reduced.image);
    io("shader", reduced.shader);
    io("expectation", reduced.expectation);
    io("premise", reduced.premise);
    io.rest(reduced.unknown);
}

void fields(auto& io, json::Is<WrongValue> auto& value)
{
    io("call", value.call);
    io("input", value.input);
    io("expected", value.expected);
    io("found", value.found);
    io("limit", value.limit);
    io("tolerance", value.tolerance);
    io("error", value.error);
    io.rest(value.unknown);
}

void fields(auto& io, json::Is<FunctionOutcome> auto& outcome)
{
    // A run holds thousands of these, and nearly all have nothing to tell.
    const auto unlessUsual = [&]<typename T>(const char* key, T& value) {
        if (!std::is_const_v<T> || value != T{})
            io(key, value);
    };
    io.required("function", outcome.function);
    unlessUsual("status", outcome.status);
    unlessUsual("checked", outcome.checked);
    unlessUsual("wrong", outcome.wrong);
    unlessUsual("wrongSpecial", outcome.wrongSpecial);
    io("limit", outcome.limit);
    io("worstError", outcome.worstError);
    io("example", outcome.example);
    io("note", outcome.note.english);
    io("noteCode", outcome.note.code);
    io("log", outcome.log);
    io("reduced", outcome.reduced);
    io.rest(outcome.unknown);
}

} // namespace clgauge
