#include "core/runner/opencl/inspection/amdmetadata.h"

#define MSGPACK_NO_BOOST
#include <msgpack/adaptor/adaptor_base.hpp>
#include <msgpack/adaptor/int.hpp>
#include <msgpack/adaptor/map.hpp>
#include <msgpack/adaptor/string.hpp>
#include <msgpack/adaptor/vector.hpp>
#include <msgpack/unpack.hpp>

namespace clgauge::opencl {

QMap<QString, KernelCode> kernelsInAmdMetadata(const QByteArray& metadata)
try {
    using Fields = std::map<std::string, msgpack::object>;
    const auto most = static_cast<std::size_t>(metadata.size());
    const msgpack::object_handle root = msgpack::unpack(metadata.constData(), most, nullptr, nullptr,
                                                        msgpack::unpack_limit(most, most, most, most, most, 16));

    QMap<QString, KernelCode> kernels;
    for (const Fields& fields : root->as<Fields>().at("amdhsa.kernels").as<std::vector<Fields>>()) {
        const auto count = [&](const char* key) {
            return fields.contains(key) ? std::optional<qint64>(fields.at(key).as<quint32>()) : std::nullopt;
        };
        KernelCode kernel{.registers = count(".vgpr_count"), .scalarRegisters = count(".sgpr_count")};
        // Scalar registers spill into vector registers, and only those into memory.
        if (const auto spilled = count(".vgpr_spill_count"))
            kernel.spillBytes = 4 * *spilled;
        kernels.insert(QString::fromStdString(fields.at(".name").as<std::string>()), kernel);
    }
    return kernels;
} catch (const std::exception&) {
    return {};
}

} // namespace clgauge::opencl
