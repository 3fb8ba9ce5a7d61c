kit-close = 닫기
kit-cancel = 취소
kit-copy = 복사
kit-copied = 복사 완료
kit-copy-by-hand = 브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사하세요.
kit-fraction = { $value }/{ $most }
