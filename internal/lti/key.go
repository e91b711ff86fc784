package lti

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/json/v2"
	"encoding/pem"
	"fmt"

	"github.com/go-jose/go-jose/v4"
)

const keyBitCount = 2048

// Key is an RS256 private key.
type Key struct{ jwk jose.JSONWebKey }

// GenerateKey returns a new private key, in PKCS #8.
func GenerateKey() ([]byte, error) {
	privateKey, err := rsa.GenerateKey(rand.Reader, keyBitCount)
	if err != nil {
		return nil, err
	}
	return x509.MarshalPKCS8PrivateKey(privateKey)
}

// ParseKey parses the result of GenerateKey. The key's ID is its thumbprint (RFC 7638).
func ParseKey(encoded []byte) (*Key, error) {
	privateKey, err := x509.ParsePKCS8PrivateKey(encoded)
	if err != nil {
		return nil, fmt.Errorf("parse the LTI private key: %w", err)
	}
	jwk := jose.JSONWebKey{Key: privateKey, Algorithm: string(jose.RS256), Use: "sig"}
	thumbprint, err := jwk.Thumbprint(crypto.SHA256)
	jwk.KeyID = base64.RawURLEncoding.EncodeToString(thumbprint)
	return &Key{jwk}, err
}

// MarshalPublicKeySet returns the JSON Web Key Set that verifies the signatures of k.
func (k *Key) MarshalPublicKeySet() ([]byte, error) {
	return json.Marshal(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{k.jwk.Public()}})
}

// MarshalPublicKeyPEM returns the public key for a platform that cannot fetch the key set.
func (k *Key) MarshalPublicKeyPEM() (string, error) {
	encoded, err := x509.MarshalPKIXPublicKey(k.jwk.Public().Key)
	return string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: encoded})), err
}

// signClaims returns claims as a JWT.
func (k *Key) signClaims[Claims any](claims Claims) (string, error) {
	payload, err := json.Marshal(claims)
	if err != nil {
		return "", err
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: k.jwk}, (&jose.SignerOptions{}).WithType("JWT"))
	if err != nil {
		return "", err
	}
	signature, err := signer.Sign(payload)
	if err != nil {
		return "", err
	}
	return signature.CompactSerialize()
}
