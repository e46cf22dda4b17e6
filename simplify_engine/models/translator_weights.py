"""A checkpoint's weights as NumPy arrays, without PyTorch.

Many opus-mt repositories hold only pytorch_model.bin: a pickle, inside a ZIP file since PyTorch 1.6 and followed
by the raw numbers before that. A pickle can run any code, so this reader knows tensors and nothing else.
"""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Weights = dict[str, NDArray[Any]]

WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
_NUMBER_TYPES = {"FloatStorage": "<f4", "HalfStorage": "<f2", "LongStorage": "<i8"}


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def of(self, numbers: NDArray[Any]) -> NDArray[Any]:
        # Unlike as_strided, this refuses a view that reaches outside its storage.
        size = numbers.itemsize
        strides = [stride * size for stride in self.strides]
        return np.ndarray(self.shape, numbers.dtype, numbers, self.offset * size, strides)


class _TensorsOnly(pickle.Unpickler):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.number_types: dict[str, str] = {}

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "OrderedDict"):
            return OrderedDict
        if (module, name) == ("torch._utils", "_rebuild_tensor_v2"):
            return lambda *arguments: _Tensor(*arguments[:4])
        if module == "torch" and name in _NUMBER_TYPES:
            return _NUMBER_TYPES[name]
        raise pickle.UnpicklingError(f"{module}.{name} is not allowed in a checkpoint")

    def persistent_load(self, saved: Any) -> Any:
        _kind, number_type, storage, *_rest = saved
        self.number_types[storage] = number_type
        return storage


def read_weights(checkpoint: Path) -> Weights:
    safe, pickled = (checkpoint / name for name in WEIGHT_FILES)
    if safe.exists():
        return load_file(safe)
    with pickled.open("rb") as file:
        is_zipped = file.read(2) == b"PK"
        file.seek(0)
        tensors, storages = _zipped(file) if is_zipped else _legacy(file)
    return {name: tensor.of(storages[tensor.storage]) for name, tensor in tensors.items()}


def _zipped(file: IO[bytes]) -> tuple[dict[str, _Tensor], Weights]:
    with ZipFile(file) as archive:
        root = archive.namelist()[0].split("/")[0]
        reader = _TensorsOnly(archive.open(f"{root}/data.pkl"))
        tensors = reader.load()
        return tensors, {
            storage: np.frombuffer(archive.read(f"{root}/data/{storage}"), number_type)
            for storage, number_type in reader.number_types.items()
        }


def _legacy(file: IO[bytes]) -> tuple[dict[str, _Tensor], Weights]:
    for _header in ("magic number", "protocol", "system"):
        _TensorsOnly(file).load()
    reader = _TensorsOnly(file)
    tensors, storages = reader.load(), {}
    for storage in _TensorsOnly(file).load():
        count, number_type = int.from_bytes(file.read(8), "little"), np.dtype(reader.number_types[storage])
        storages[storage] = np.frombuffer(file.read(count * number_type.itemsize), number_type)
    return tensors, storages
